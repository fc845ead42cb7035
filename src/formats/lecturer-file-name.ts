export const LECTURER_FORMAT = 'recall-lab-lecturer';

export const LECTURER_ENDING = '.lecturer.json';

/** Whether a file is a lecturer's copy of an assignment, by its first lines. */
export const isLecturerFile = async (file: File) =>
  (await file.slice(0, 1024).text().catch(String)).includes(`"${LECTURER_FORMAT}"`);
