import type * as vi from '../vi/inputs';

export const messages: typeof vi.messages = {
  named: {
    add: 'Ajouter « %{name} »',
    type_to_add: 'Saisissez un nom pour l’ajouter',
  },
  form: {
    remove_image: 'Retirer l’image',
  },
  password_meter: {
    name: 'Robustesse du mot de passe',
    length: '8 caractères ou plus',
    lowercase: 'Minuscule',
    uppercase: 'Majuscule',
    digit: 'Chiffre',
    special: 'Caractère spécial',
  },
};
