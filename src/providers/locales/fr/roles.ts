import type * as vi from '../vi/roles';

export const messages: typeof vi.messages = {
  fields: {
    permissions: 'Droits',
  },
  resources: {
    roles: {
      name: 'Rôles',
      create: 'Ajouter un rôle',
      built_in: 'Prédéfini',
      shared: 'Partagé',
      no_users: 'Personne',
      store_hint:
        'Vide : le rôle d’un Super Admin est partagé, celui d’un autre utilisateur relève de son magasin principal',
      fields: {
        name: 'Nom du rôle',
        store_name: 'Portée',
        users: 'Utilisateurs',
      },
    },
  },
  permissions: {
    screen: 'Domaine',
    hint: 'Valider une pièce demande le droit de modifier, et l’annuler celui de supprimer. Tous les rôles voient le tableau de bord.',
    actions: {
      list: 'Voir',
      create: 'Créer',
      update: 'Modifier',
      delete: 'Suppr.',
    },
    areas: {
      dashboard: 'Tableau de bord',
      product: 'Produits',
      order: 'Commandes',
      supplier: 'Fournisseurs',
      customer: 'Revendeurs',
      inventory: 'Entrepôt',
      abilities: 'Trésorerie',
      debt: 'Encours',
      account: 'Comptes',
      store: 'Magasins',
      sales: 'Rapport des ventes',
      cost: 'Coûts et marges',
    },
  },
};
