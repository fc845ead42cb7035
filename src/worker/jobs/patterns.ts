export { readText as text } from '../../formats/read-file.ts';
