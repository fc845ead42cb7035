import { writeFile } from '../../src/formats/workspace/write.ts';
import { NO_PERSONAL } from '../../src/workspace/lab-work.ts';
import { FIRST_WORKSPACE } from '../../src/workspace/presets.ts';
import { savedBy } from '../support/download.ts';
import { action, chooseFile, choosePreset, earlierWork, saved } from '../support/saved-work.ts';
import { button, expect, press, test } from '../support/page.ts';

const ANNA = {
  title: { student: 'Anna', group: 'KN-21' },
  conclusions: { text: 'Anna concludes.', language: 'en', basis: '' },
};

async function open(page, personal) {
  await chooseFile(
    page,
    writeFile({ ...FIRST_WORKSPACE, personal: { ...NO_PERSONAL, ...personal } }),
  );
  await expect(page.getByRole('dialog')).toBeHidden();
}

async function typeName(page, name) {
  await page.getByRole('link', { name: 'Lab report' }).click();
  await press(page, 'Go to the report');
  await page.getByLabel('Your name').fill(name);
}

test.beforeEach(({ page }) => page.goto('./'));

test('a file that only sets the report up leaves the user’s name', async ({ page }) => {
  await typeName(page, 'Олена');
  await open(page, { language: 'uk', title: { teacher: 'Dr Moroz' } });
  expect((await saved(page)).personal).toMatchObject({
    language: 'uk',
    title: { student: 'Олена', teacher: 'Dr Moroz' },
  });
});

for (const [between, act] of Object.entries({
  nothing: () => {},
  'a reload': (page) => page.reload(),
  'a preset': (page) => choosePreset(page, 2),
})) {
  test(`one student’s name never lands on the next file, with ${between} between`, async ({
    page,
  }) => {
    await open(page, ANNA);
    await act(page);
    expect((await saved(page)).personal).toMatchObject(ANNA);
    await open(page, {});
    expect((await saved(page)).personal).toEqual(NO_PERSONAL);
    await expect((await earlierWork(page)).first()).toContainText('Anna · edited conclusions');
  });
}

test('the user’s own details are kept when another’s file takes their place', async ({ page }) => {
  await typeName(page, 'Олена');
  await open(page, ANNA);
  await expect(await earlierWork(page)).toHaveText([/Олена/]);
});

test('the private file shows its owner, and the shared one is marked and has no name', async ({
  page,
}) => {
  await typeName(page, '../Олена  Коваль');
  const own = await savedBy(button(page.getByRole('banner'), 'Save'));
  expect(own.name).toMatch(/^[\d-]{15}-Олена-Коваль\.recall-lab\.json$/);
  await action(page, 'Share');
  const shared = await savedBy(button(page, 'Save a file to share'));
  expect(shared.name).toMatch(/^[\d-]{15}-shared\.recall-lab\.json$/);
  expect(String(shared.bytes)).not.toContain('Олена');
});

test('Safari is asked to keep a report, and a file is offered if it will not', async ({ page }) => {
  await page.addInitScript(() => {
    Object.defineProperty(navigator, 'vendor', { value: 'Apple Computer, Inc.' });
    navigator.storage.persist = async () => false;
  });
  // The guard's code comes on demand, and hears only what is typed after it has run.
  const [guard] = await Promise.all([page.waitForRequest('**/assets/safari-*.js'), page.reload()]);
  await page.evaluate(`import('${guard.url()}')`);
  await typeName(page, 'Олена');
  await expect(page.getByRole('alert')).toContainText('after a week without a visit');
  expect(String((await savedBy(button(page, 'Save as a file'))).bytes)).toContain('Олена');
});
