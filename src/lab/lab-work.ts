/** The student's work on the lab's tasks. */
export interface LabWork {}

/** Title-page fields and edited conclusions. */
export interface Personal {}

export const NO_LAB_WORK: LabWork = {};

export const NO_PERSONAL: Personal = {};
