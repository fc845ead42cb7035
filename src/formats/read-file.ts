import { Fault } from '../engine/index.ts';
import { CODE_PAGES, type CodePage } from '../i18n/language.ts';
import { checkFileSize, type FileFault } from './file-size.ts';
import { whenLoaded } from './when-loaded.ts';

/** What a user dropped, pasted or chose under Open. */
export type Incoming =
  | {
      readonly files: readonly File[]; /** Of a drop, in which a folder can be walked. */
      readonly entries?: readonly FileSystemEntry[];
    }
  | { readonly text: string };

/** Call this on the page: from file://, WebKit's workers cannot read a File. */
export async function readBytes(file: File): Promise<Uint8Array<ArrayBuffer>> {
  checkFileSize(file);
  try {
    return new Uint8Array(await file.arrayBuffer());
  } catch {
    throw new Fault<FileFault>({ code: 'file-unreadable', name: file.name });
  }
}

/** A file as it goes to a worker. */
export interface FileBytes {
  readonly name: string;
  readonly bytes: Uint8Array<ArrayBuffer>;
}

/** A file's text, in Unicode or in one of the code pages. The detector is large: call this in a job. */
export async function decodeText(
  { name, bytes }: FileBytes,
  codePages: readonly CodePage[] = CODE_PAGES,
) {
  const [{ chardet }, { legacyHookDecode }] = await whenLoaded(
    Promise.all([import('jschardet'), import('@exodus/bytes/encoding-lite.js')]),
  );
  const options = {
    includeEncodings: ['ascii', 'utf-8', 'utf-16', ...codePages],
    noMatchEncoding: codePages[0],
    maxBytes: bytes.length + 1,
  };
  const encoding = chardet.detect(bytes, options).encoding ?? undefined;
  const text = legacyHookDecode(bytes, encoding);
  if (text.includes('\0') || (!encoding && text.includes('\ufffd'))) {
    throw new Fault<FileFault>({ code: 'file-not-text', name });
  }
  return { text, encoding };
}
