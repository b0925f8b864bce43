import type * as vi from '../vi/assignments';

export const messages: typeof vi.messages = {
  resources: {
    assignments: {
      name: 'Productos asignados',
      create: 'Asignar productos',
      empty: 'Este vendedor aún no tiene productos. Asígnele algunos o copie los de otro.',
      all: {
        name: 'Productos',
        empty: 'La tienda no tiene productos a la venta.',
      },
      meaning:
        'Cada vendedor solo vende los productos que tiene asignados, y nunca por debajo del precio asignado.',
      choose_seller: 'Elija un vendedor',
      choose_products: 'Seleccione productos',
      needs_price: 'Indique un precio para «%{name}»',
      bad_price: 'Precio no válido',
      update: 'Actualizar precios',
      remove: 'Quitar',
      remove_title: '¿Quitar este producto? |||| ¿Quitar %{smart_count} productos?',
      remove_message: 'El vendedor dejará de verlos y no podrá venderlos.',
      clone: 'Copiar',
      clone_title: 'Copiar de otro vendedor',
      clone_hint:
        'Añade sus productos con sus precios. Los ya asignados toman el precio copiado; el resto no cambia.',
      fields: {
        name: 'Producto',
        code: 'Código',
        cost_price: 'Precio de coste',
        price: 'Precio de tarifa',
        assigned_price: 'Precio asignado',
        market_price: 'Precio de mercado',
        discount: 'Descuento',
        clone_id: 'Copiar de',
      },
    },
  },
};
