import type * as vi from '../vi/line-search';

export const messages: typeof vi.messages = {
  resources: {
    lines: {
      menu: 'Productos vendidos',
      total: 'Total de productos',
      order: {
        name: 'Productos por pedido',
      },
      stock_in: {
        name: 'Productos por entrada',
        menu: 'Buscar productos',
      },
      stock_out: {
        name: 'Productos por salida',
        menu: 'Buscar productos',
        party: 'Proveedor o distribuidor',
      },
      fields: {
        inventory_name: 'Producto',
        product_code: 'Código',
        agency_name: 'Distribuidor',
        cost_price: 'Precio de coste',
        unit_price: 'Precio unitario',
        market_price: 'Precio de mercado',
        discount: 'Descuento',
        sub_total: 'Importe',
        order_code: 'Pedido',
        receipt_code: 'Documento',
        approved_at: 'Aprobación',
      },
    },
  },
};
