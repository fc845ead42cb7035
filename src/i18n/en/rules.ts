/** Each learning rule: alone, in a menu, within a sentence, and explained. */
export const rules = {
  hebb: {
    name: 'Hebb',
    choice: 'Rule: Hebb',
    phrase: 'Hebb’s rule',
    how: 'Store. Each weight connects two neurons. Every stored pattern adds 1 to the weight if the two neurons agree in it, and takes away 1 if they differ. Similar patterns disturb each other’s weights, which is called crosstalk.',
  },
  projection: {
    name: 'Projection',
    choice: 'Rule: projection',
    phrase: 'the projection rule',
    how: 'Store. The weights are chosen so that every stored pattern is recalled as exactly as possible. They come from the pseudo-inverse, a kind of inverse that every matrix has. If no pattern is a weighted sum of the others, the patterns do not disturb each other at all.',
  },
  exponential: {
    name: 'Exponential',
    choice: 'Rule: exponential',
    phrase: 'the exponential rule',
    how: 'Store. There is no weight matrix: the network keeps the patterns themselves. Each pattern votes for its own answer. The more it resembles the current state, the stronger its vote, so the nearest pattern almost always decides.',
  },
  storkey: {
    name: 'Storkey',
    choice: 'Rule: Storkey',
    phrase: 'Storkey’s rule',
    how: 'Store. The images are added one at a time, as in Hebb’s rule. Each time, the rule subtracts the effect that the earlier weights already have on the new image. So the images disturb each other less.',
  },
  hebb01: {
    name: 'Hebb on 0 and 1',
    choice: 'Rule: Hebb on 0 and 1',
    phrase: 'Hebb’s rule on 0 and 1',
    how: 'Store. The patterns are written in 0 and 1. Each weight counts the patterns in which both of its neurons are 1, so no weight is negative.',
  },
  given: {
    name: 'Given weights',
    choice: 'Given weights',
    phrase: 'the given weights',
    how: 'Store. The network learns nothing: it uses the weights that you typed. The weight in row i and column j leads from neuron i to neuron j.',
  },
};
