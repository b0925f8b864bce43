import type * as vi from '../vi/receipts';

export const messages: typeof vi.messages = {
  resources: {
    receipts: {
      name: 'Entradas',
      create: 'Nueva entrada',
      empty: 'Reciba mercancía de un proveedor para tener existencias y su coste.',
      search: 'Número o proveedor',
      cancel: 'Anular entrada',
      cancel_effect:
        'La mercancía sale del almacén y se revierte la deuda con el proveedor. Lo ya pagado queda como anticipo.',
      tendered: 'Importe pagado',
      restock: 'Añadir lo que escasea',
      for_order: 'Comprado para el pedido',
      restock_from_supplier: 'Lo que escasea de este proveedor',
      fields: {
        receipt_code: 'Número',
        approved_at: 'Aprobación',
      },
    },
    deliveries: {
      name: 'Salidas',
      create: 'Nueva salida',
      empty:
        'Cada pedido aprobado genera su salida. Cree una para devolver a un proveedor o para uso interno.',
      cancel: 'Anular salida',
      cancel_effect:
        'La mercancía vuelve por el valor con que salió. Se revierte el abono del proveedor, si lo hubo.',
      internal_effect: 'La mercancía sale a coste medio y cuenta como otra pérdida de stock.',
      of_order: 'Del pedido',
      cost: 'Coste de la mercancía',
      fields: {
        receipt_code: 'Número',
        approved_at: 'Aprobación',
        reason: 'Motivo',
        party: 'Proveedor o distribuidor',
        order_code: 'Pedido',
      },
    },
  },
};
