import type { Client } from '../client';

const PROFILES = [
  { name: 'Máy in quầy', paper: 'tp80', documents: ['order'] },
  { name: 'Máy in kho', paper: 'a5', copies: 2, documents: ['delivery', 'return'] },
  { name: 'Máy in văn phòng', paper: 'a4', documents: ['receipt', 'voucher', 'transfer', 'statement'] },
  { name: 'Máy in tem', paper: 'a4', label_layout: 'roll_2x35x22', documents: ['label'] },
];

export async function addPrinters(owner: Client, store_id: number): Promise<void> {
  for (const profile of PROFILES) await owner.post('/printers', { ...profile, store_id });
}
