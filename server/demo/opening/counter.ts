import sharp from 'sharp';
import { switchOn } from '../features';
import type { Goods, Shop } from '../shop';

/** By code: the colour of each favourite's wrapper. */
const FAVOURITES: Record<string, string> = {
  'CG-LAGER': '#1f7a4d',
  'CG-DB': '#b8860b',
  'SD-BAC': '#8d99a6',
  'SD-CHAI': '#b3261e',
  'SM-COLA': '#7a1420',
  'SM-CAM': '#ee7b16',
  'TV-250': '#d9a400',
  'MAY-500': '#3a9bdc',
  'DS-XANH': '#5a9e2f',
  'DS-CFSUA': '#6b4226',
  'VN-DUA': '#1c9c8c',
  'VN-NANH': '#c9b458',
};

const OUTLINES: Record<string, string> = {
  Lon: 'M46 22h36l6 9v68l-6 9H46l-6-9V31z',
  Chai: 'M57 10h14v22q13 10 13 26v54q0 6-6 6H50q-6 0-6-6V58q0-16 13-26z',
  Hộp: 'M48 16h32l8 16v80H40V32z',
};

async function pictureOf({ code, unit }: Goods): Promise<File> {
  const colour = FAVOURITES[code];
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="128" height="128">
    <path d="M0 0h128v128H0z" fill="#fff"/><path d="M0 0h128v128H0z" fill="${colour}" opacity=".14"/>
    <path d="${OUTLINES[unit]}" fill="${colour}"/>
    <circle cx="64" cy="76" r="14" fill="#fff"/><circle cx="64" cy="76" r="6" fill="${colour}"/>
  </svg>`;
  return new File([new Uint8Array(await sharp(Buffer.from(svg)).png().toBuffer())], `${code}.png`);
}

export async function openCounter(shop: Shop): Promise<void> {
  const { id: store_id, staff, goods } = shop;
  const { owner } = staff;
  await switchOn(shop, 'counter');
  const favourites = goods.filter(({ code }) => code in FAVOURITES);
  for (const item of favourites) {
    const form = new FormData();
    form.set('image', await pictureOf(item));
    await owner.put(`/products/${item.id}/image`, form);
  }
  const favourite_ids = favourites.map(({ id }) => id);
  await owner.put('/counter/setup', { store_id, favourite_ids });
}
