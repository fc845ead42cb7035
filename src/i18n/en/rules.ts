/** Each learning rule: alone, in a menu, within a sentence, and explained. */
export const rules = {
  hebb: {
    name: 'Hebb',
    choice: 'Rule: Hebb',
    phrase: 'Hebb’s rule',
    how: 'Store. A weight joins two neurons. Each pair adds to it where the two agree, and takes away where they differ. Similar pairs then disturb each other, which is called crosstalk.',
  },
  projection: {
    name: 'Projection',
    choice: 'Rule: projection',
    phrase: 'the projection rule',
    how: 'Store. The pseudo-inverse takes the place of the transpose. That removes crosstalk between linearly independent patterns.',
  },
  exponential: {
    name: 'Exponential',
    choice: 'Rule: exponential',
    phrase: 'the exponential rule',
    how: 'Store. There is no matrix: the pairs are kept. Each votes the more strongly the more it overlaps the state, so the nearest all but decides.',
  },
  storkey: {
    name: 'Storkey',
    choice: 'Rule: Storkey',
    phrase: 'Storkey’s rule',
    how: 'Store. The images are added one at a time, as by Hebb’s rule, less what the weights already make of each.',
  },
  hebb01: {
    name: 'Hebb on 0 and 1',
    choice: 'Rule: Hebb on 0 and 1',
    phrase: 'Hebb’s rule on 0 and 1',
    how: 'Store. The patterns are written in 0 and 1. Each weight counts the pairs in which both of its neurons are 1, so no weight is negative.',
  },
  given: {
    name: 'Given weights',
    choice: 'Given weights',
    phrase: 'the given weights',
    how: 'Store. The network learns nothing: it uses the weights that you typed. The weight in row i and column j leads from neuron i to neuron j.',
  },
};
