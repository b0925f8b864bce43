import type * as vi from '../vi/opening-stock';

export const messages: typeof vi.messages = {
  resources: {
    opening_stock: {
      name: 'Stock inicial',
      empty: 'El stock inicial se registra al importar productos o al corregirlo desde una ficha de almacén.',
      search: 'Nombre o código',
      correct: 'Corregir stock inicial',
      correct_hint:
        'Indique las cifras correctas del día en que empezó con Sokho, no las de hoy. Un documento nuevo registra la diferencia y el anterior se conserva.',
      standing: 'En libros: %{figure}',
      former: 'Antes: %{figure}',
      cancel_effect:
        'Un contraasiento deja las existencias como estaban. El documento permanece en los libros.',
      fields: {
        code: 'Número',
        note: 'Motivo',
        line_count: 'Productos',
        difference_value: 'Valor registrado',
        created_by_name: 'Creado por',
        product: 'Producto',
        quantity: 'Cantidad inicial',
        unit_cost: 'Coste unitario',
        stock_value: 'Valor inicial',
      },
    },
  },
};
