// What a user does. A tour is a few steps in order, and starts in Recall. Each step runs in the
// page, with the probe of in-page.ts and the files that blocks.bench.ts made.

export const TOURS = [
  {
    'Open a file': (probe, files) => probe.openWorkspace(files.workspace),
    'Paint a stroke': (probe) => probe.stroke('[role=grid][aria-label=Input]'),
    'Step through a recall': async (probe) => {
      for (let step = 0; step < 5; step++) await probe.press('Next step');
    },
    'Edit a stored pair': async (probe) => {
      await probe.press('Edit pair 1');
      (await probe.find('[aria-label="Image of pair 1"] button')).click();
      await probe.press('Edit pair 1');
    },
    Undo: (probe) => probe.press('Undo'),
  },
  {
    'Show Hopfield': (probe) => probe.press('Hopfield'),
    'Paint with three networks': (probe) => probe.stroke('[role=grid][aria-label=Input]'),
    'Projection rule': (probe) => probe.choose('Learning rule', 'projection'),
    'Exponential rule': (probe) => probe.choose('Learning rule', 'exponential'),
    'Back to Hebb’s rule and two networks': async (probe) => {
      await probe.choose('Learning rule', 'hebb');
      await probe.press('Hopfield');
    },
  },
  {
    'Decisive flips': async (probe) => {
      await probe.press('More tools for the input');
      await probe.press('Show decisive flips');
      await probe.settled();
      await probe.press('Show decisive flips');
    },
  },
  { 'Why, with its fixes': (probe) => probe.press('Why?') },
  {
    Present: (probe) => probe.press('Present'),
    'Present a recall, with the energy map': (probe) => probe.presentRecall(),
  },
  { Conventions: (probe) => probe.press('Conventions') },
  {
    'Export the weights': async (probe) => {
      await probe.press('Export');
      await probe.press('Weights');
      await probe.settled();
      await probe.download((await probe.find('button[class*=primary]')).textContent);
    },
  },
  { Save: (probe) => probe.download('Save'), Share: (probe) => probe.press('Share') },
  {
    Robustness: (probe) => probe.press('Robustness'),
    'Robustness, every tab': async (probe) => {
      for (const tab of ['Confusion', 'Final states', 'Disagreements', 'Capacity and cost']) {
        await probe.press(tab);
        await probe.settled();
      }
    },
  },
  {
    'Lab report': (probe) => probe.press('Lab report'),
    'Report preview': (probe) => probe.press('Report'),
    'Word file': (probe) => probe.downloadWord(),
  },
  {
    Import: async (probe, files) => {
      await probe.press('Import');
      await probe.pickFile(files.patterns);
      await probe.press('Replace*');
    },
    'Resize the grid': async (probe) => {
      await probe.press('Font, codes and grid');
      await probe.type('Rows', '31');
      await probe.press('Resize to*');
    },
  },
  {
    'Draw on the pad': async (probe) => {
      await probe.press('Pad');
      await probe.stroke('[aria-label^="Drawing pad"]');
      await probe.press('Pad');
    },
    'Choose a preset': (probe) => probe.choose('Preset', 'All ten digits'),
  },
];

export const EXERCISE_TOURS = [
  {
    'Type a matrix': async (probe, files) => {
      await probe.choose('Preset', 'givenMatrix');
      await probe.press('Edit the weights');
      await probe.type('Weight matrix W', await files.weights.text());
    },
    'Recall with it': (probe) => probe.press('Use these weights'),
    'Its worked solution': async (probe) => {
      await probe.press('Lab report');
      await probe.settled();
      await probe.press('Report');
    },
    'The solution as a Word file': (probe) => probe.downloadWord(),
  },
  {
    'List the stable states, where every state is one': async (probe, files) => {
      await probe.press('Edit the weights');
      await probe.type('Weight matrix W', await files.zeros.text());
      await probe.press('Use these weights');
      await probe.press('All stable states');
    },
  },
  {
    'MAXNET from typed activations': async (probe, files) => {
      await probe.choose('Preset', 'maxnet');
      await probe.press('Edit the activations');
      await probe.type('Starting activations', await files.activations.text());
      await probe.press('Start from these');
    },
  },
  {
    'Fill the memory with random patterns': async (probe, files) => {
      const { side, count } = JSON.parse(await files.random.text());
      await probe.choose('Preset', 'autoassociator');
      await probe.press('Font and grid');
      await probe.press('Random patterns…');
      for (const name of ['Rows', 'Columns']) await probe.type(name, side);
      await probe.type('Patterns', count);
      await probe.press('Fill the memory');
    },
    'Their worked solution': async (probe) => {
      await probe.press('Lab report');
      await probe.settled();
      await probe.press('Report');
    },
  },
];

export const DATA_TOURS = [
  {
    'Open the view': (probe) => probe.press('Data'),
    'Use as memory': (probe) => probe.press('Use as memory'),
    Equalise: async (probe) => {
      await probe.press('Data');
      await probe.press('Equalise');
    },
    'Rank features': (probe) => probe.press('Rank'),
    PCA: (probe) => probe.press('PCA'),
    'Genetic selection': (probe) => probe.press('Genetic'),
    'Export the prepared table': async (probe) => {
      await probe.press('Export');
      await probe.download('Prepared table (CSV)');
    },
    'Open a table of 98,835 rows': async (probe, files) => {
      await probe.pickFile(files.table);
      await probe.press('Use this table');
    },
    'Leave it and come back': async (probe) => {
      await probe.press('Recall');
      await probe.settled();
      await probe.press('Data');
    },
  },
];
