import type * as vi from '../vi/transfers';

export const messages: typeof vi.messages = {
  lines: {
    columns: {
      cost: 'Valor',
    },
  },
  resources: {
    transfers: {
      name: 'Traspasos',
      create: 'Nuevo traspaso',
      empty: 'Aquí aparece la mercancía enviada a otra tienda o recibida de ella.',
      cancel: 'Anular traspaso',
      cancel_effect: 'La mercancía sale de la tienda de destino y vuelve a la de origen.',
      approve_effect:
        'La mercancía sale de %{from} y entra en %{to} al momento, a coste medio. Los productos que falten en el destino se crean con el mismo código.',
      same_store: 'Elija una tienda distinta de la de origen.',
      one_store: 'Para traspasar, su cuenta debe pertenecer a dos tiendas o más.',
      directions: {
        out: 'Enviado',
        in: 'Recibido',
      },
      fields: {
        code: 'Número',
        store_name: 'Origen',
        to_store_name: 'Destino',
        direction: 'Sentido',
        cost: 'Valor',
      },
    },
  },
};
