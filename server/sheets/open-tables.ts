import { openCsv, type Rating } from './csv-reader';
import { type Table, UnreadableFile } from './table';
import { openXlsx } from './xlsx-reader';

const ZIP = '504b0304';
/** The container of an old .xls, and also of an .xlsx that has a password. */
const COMPOUND_FILE = 'd0cf11e0';

/** Goes by the content: a file's name often says something else. */
export async function openTables(bytes: Buffer, rate: Rating): Promise<Table[]> {
  const signature = bytes.toString('hex', 0, 4);
  if (signature === COMPOUND_FILE)
    throw new UnreadableFile(
      bytes.includes(Buffer.from('EncryptedPackage', 'utf16le')) ? 'file_is_protected' : 'file_is_old_xls',
    );
  const tables = signature === ZIP ? await openXlsx(bytes) : [openCsv(bytes, rate)];
  if (tables.length === 0) throw new UnreadableFile('file_is_no_sheet');
  return tables;
}
