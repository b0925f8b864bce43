export const LIMITS = {
  lines: 2_000,
  quantity: 1_000_000_000,
  /** Every price, voucher and document total stays below this. */
  money: 10_000_000_000_000,
  /** From a document's date to its due date. */
  paymentDays: 3_650,
  altUnits: 20,
  /** Kinds of container that come back with one order. */
  empties: 50,
  components: 100,
  favourites: 60,
  /** Saved by one account, over all lists. */
  views: 200,
  viewName: 60,
  name: 255,
  note: 2_000,
  userName: 50,
  passwordMin: 6,
  passwordMax: 50,
  /** Of a backup, which a thief can try guesses on for as long as he likes. */
  passphraseMin: 10,
  passphraseMax: 200,
  path: 1_000,
  /** A backup is uploaded in parts of this size. */
  backupPartBytes: 4 * 1024 * 1024,
  /** Phone and identity numbers of an account. */
  personalNumber: 20,
  jsonBytes: 2 * 1024 * 1024,
  imageBytes: 2 * 1024 * 1024,
  imagePixels: 16_000_000,
  importBytes: 20 * 1024 * 1024,
  /** Of a supplier's e-invoice, and of all the XML in its zip. */
  billBytes: 5 * 1024 * 1024,
  importRows: 50_000,
  /** Of opening containers, where each row is a document. */
  containerRows: 5_000,
  /** Of an imported xlsx, without its pictures. */
  unpackedBytes: 100 * 1024 * 1024,
  /** In all the cells of a file, where a text counts each time that it is used. */
  sheetCharacters: 20_000_000,
  /** What reading one file may take. */
  sheetMegabytes: 400,
  sheetSeconds: 60,
  pageSize: 1_000,
} as const;
