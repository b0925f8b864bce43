import type * as vi from '../vi/transfers';

export const messages: typeof vi.messages = {
  lines: {
    columns: {
      cost: 'Valeur',
    },
  },
  resources: {
    transfers: {
      name: 'Transferts',
      create: 'Nouveau transfert',
      empty: 'La marchandise envoyée à un autre magasin ou reçue de lui apparaît ici.',
      cancel: 'Annuler le transfert',
      cancel_effect: 'La marchandise quitte le magasin destinataire et revient à l’expéditeur.',
      approve_effect:
        'La marchandise passe aussitôt de %{from} à %{to}, au coût moyen. Un produit absent chez le destinataire y est créé avec le même code.',
      same_store: 'Choisissez un autre magasin que l’expéditeur.',
      one_store: 'Un transfert demande un compte rattaché à deux magasins au moins.',
      directions: {
        out: 'Envoyé',
        in: 'Reçu',
      },
      fields: {
        code: 'Numéro',
        store_name: 'Expéditeur',
        to_store_name: 'Destinataire',
        direction: 'Sens',
        cost: 'Valeur',
      },
    },
  },
};
