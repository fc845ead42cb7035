/** The fitted steps that turn a row of a table, or a drawing, into bits. */
export interface Encoder {}
