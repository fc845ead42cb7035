import type { Catalogue } from '../catalogue.ts';
import { answer } from './answer.ts';
import { glossary } from './glossary.ts';
import { importing } from './import.ts';
import { common } from './common.ts';
import { conventions } from './conventions.ts';
import { data } from './data.ts';
import { diagnosis } from './diagnosis.ts';
import { diagram } from './diagram.ts';
import { editing } from './editing.ts';
import { exercise } from './exercise.ts';
import { files } from './files.ts';
import { handout } from './handout.ts';
import { hidden } from './hidden.ts';
import { how } from './how.ts';
import { savedWork } from './saved-work.ts';
import { lab } from './lab.ts';
import { pad } from './pad.ts';
import { pictures } from './pictures.ts';
import { reading } from './reading.ts';
import { recall } from './recall.ts';
import { report } from './report.ts';
import { robustness } from './robustness.ts';
import { present } from './present.ts';
import { solution } from './solution.ts';
import { tables } from './tables.ts';
import { exporting } from './export.ts';
import { teaching } from './teaching.ts';
import { tools } from './tools.ts';
import { transfer } from './transfer.ts';
import { weights } from './weights.ts';
import { why } from './why.ts';
import { working } from './working.ts';
import { workspace } from './workspace.ts';

export default {
  answer,
  glossary,
  importing,
  common,
  conventions,
  data,
  diagnosis,
  diagram,
  editing,
  exercise,
  files,
  handout,
  hidden,
  how,
  savedWork,
  lab,
  pad,
  pictures,
  reading,
  recall,
  report,
  robustness,
  present,
  solution,
  tables,
  exporting,
  teaching,
  tools,
  transfer,
  weights,
  why,
  working,
  workspace,
} satisfies Catalogue;
