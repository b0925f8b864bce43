import type * as vi from '../vi/inputs';

export const messages: typeof vi.messages = {
  named: {
    add: 'Añadir «%{name}»',
    type_to_add: 'Escriba un nombre para añadirlo',
  },
  form: {
    remove_image: 'Quitar imagen',
  },
  password_meter: {
    name: 'Seguridad de la contraseña',
    length: '8 caracteres o más',
    lowercase: 'Minúscula',
    uppercase: 'Mayúscula',
    digit: 'Número',
    special: 'Carácter especial',
  },
};
