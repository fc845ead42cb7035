// What is assumed of a function from its name. None of these is followed.

/** The words in a name such as `add_pattern` or `printMatrix`. */
const wordsIn = (name: string) => name.replace(/(?<=\p{Ll})(?=\p{Lu})|_/gu, ' ').toLowerCase();

const ASKING =
  /\b(train|learn|teach|fit|store|memori[sz]e|recall|retrieve|associate|predict|recogni[sz]e|classify|sim|process|run|test|newhop|hopfield|hamming|bam)/;
const SHOWING = /\b(add|append|extend|push)\b|print|disp|show|plot|draw|write|save|\blog\b|imagesc/;
const DAMAGING = /nois|flip|invert|damag|corrupt|distort|shuffl/;

/** It trains a network on an array, or asks one about it. What it returns is not that array. */
export const asksNetwork = (name: string) =>
  ASKING.test(wordsIn(name)) && !DAMAGING.test(wordsIn(name));

/** The same, or it shows or collects an array. */
export const onlyUses = (name: string) =>
  asksNetwork(name) || (SHOWING.test(wordsIn(name)) && !DAMAGING.test(wordsIn(name)));

/** It adds an item to a list, and leaves the others as they are. */
export const addsItem = (name: string) => /^(append|extend|push|push_back|add)$/i.test(name);

/** It holds its arguments as they are, in their order. */
export const isContainer = (name: string) =>
  /^(stack|dict|struct|list|tuple|Array|Vector|\w*[aA]rrayOf|listOf|asList|of|vec!|DataFrame)$/.test(
    name,
  );

/** It puts its arguments under each other. */
export const stacksRows = (name: string) => /^(vstack|vertcat|rbind)$/.test(name);

/** What it is given are the settings or the points of a plot. */
export const setsUpPlot = (name: string) =>
  /^(axis|[xyz]lim|view|colormap|[xy]ticks|plot|scatter|bar)$/.test(name);

/** It gives the pixels of a picture in another order. */
export const rearranges = (name: string) => /flip|rot90|roll|circshift|^rev(ersed)?$/.test(name);

/** What it returns may share memory with its argument, in Python. */
export const mayShare = (name: string) =>
  /^(T|flat|as(any)?array|as?matrix|mat|reshape|ravel|view|transpose|swapaxes|squeeze|flip(ud|lr)?|rot90|diagonal|reversed|enumerate|zip|items|values|get)$/.test(
    name,
  );

/** It changes its first argument, or the object whose method it is, whether or not its result is used. */
export const changesInPlace = (name: string) =>
  /^(sort|reverse|shuffle|fill|fill_diagonal|put|putmask|place|copyto|itemset|resize|insert|remove|pop|clear|splice|shift|unshift|memset|memcpy|swap|__\w+item__)$|[a-z][_!]$/.test(
    name,
  );

/** It runs a string as code. */
export const runsText = (name: string) => /^(eval|evalc|evalin|exec|assign|assignin)$/.test(name);
