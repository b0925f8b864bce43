import { expect, test } from 'vitest';
import { CATALOGUES } from '.';
import { LANGUAGES } from '../domain/languages';
import { entriesOf } from '../scripts/lib/spelling.mjs';
import { forShop } from './shop';

const placeholdersOf = (text) => text.match(/%{\w+}/g);

test.for(LANGUAGES)('no text of a shop names an agent, or loses a placeholder: %s', (code) => {
  const agent = new RegExp(CATALOGUES[code].fields.agent, 'i');
  const faulty = entriesOf(CATALOGUES[code]).filter(([key, text]) => {
    const said = forShop(code, key, text);
    return (
      agent.test(said.replaceAll(/%{\w+}/g, '')) ||
      String(placeholdersOf(said)) !== String(placeholdersOf(text))
    );
  });
  expect(faulty).toEqual([]);
});

test.for([
  ['en', 'Add an agent', 'Add a customer'],
  ['es', 'Un distribuidor, dos distribuidores', 'Un cliente, dos clientes'],
  ['de', 'Händler', 'Kunde'],
  ['de', 'Händlername', 'Kundenname'],
  ['de', 'Händler anlegen', 'Kunden anlegen'],
  ['de', 'wenn ein Händler zahlt', 'wenn ein Kunde zahlt'],
  ['de', 'Auftrag dieses Händlers', 'Auftrag dieses Kunden'],
  ['de', 'Zahlungen der Händler', 'Zahlungen der Kunden'],
])('a shop keeps the grammar of %s: %s', ([code, text, said]) => {
  expect(forShop(code, 'any', text)).toBe(said);
});
