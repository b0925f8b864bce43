import { doReadNumber, ReadingConfig } from 'read-vietnamese-number';
import type { Dong } from '../../domain/money';

const config = new ReadingConfig();
config.unit = ['đồng'];
config.oddText = 'linh';
config.units = [[], ['nghìn'], ['triệu'], ['tỷ']];

/** `1,015,000` is "Một triệu không trăm mười lăm nghìn đồng". */
export function amountInWords(amount: Dong): string {
  const words = doReadNumber(BigInt(amount), config);
  return words.charAt(0).toUpperCase() + words.slice(1);
}
