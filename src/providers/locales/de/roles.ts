import type * as vi from '../vi/roles';

export const messages: typeof vi.messages = {
  fields: {
    permissions: 'Berechtigungen',
  },
  resources: {
    roles: {
      name: 'Rollen',
      create: 'Rolle anlegen',
      built_in: 'Vordefiniert',
      shared: 'Alle Filialen',
      no_users: 'Noch niemand',
      store_hint: 'Leer: Die Rolle eines Super Admins gilt überall, jede andere für die eigene Stammfiliale',
      fields: {
        name: 'Rollenname',
        store_name: 'Gilt für',
        users: 'Benutzer',
      },
    },
  },
  permissions: {
    screen: 'Bereich',
    hint: 'Zum Freigeben eines Belegs ist „Ändern“ nötig, zum Stornieren „Löschen“. Die Übersicht sieht jede Rolle.',
    actions: {
      list: 'Lesen',
      create: 'Anlegen',
      update: 'Ändern',
      delete: 'Löschen',
    },
    areas: {
      dashboard: 'Übersicht',
      product: 'Artikel',
      order: 'Aufträge',
      supplier: 'Lieferanten',
      customer: 'Händler',
      inventory: 'Lager',
      abilities: 'Kasse',
      debt: 'Offene Posten',
      account: 'Konten',
      store: 'Filialen',
      sales: 'Umsatzbericht',
      cost: 'Kosten und Gewinn',
    },
  },
};
