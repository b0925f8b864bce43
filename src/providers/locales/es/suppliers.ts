import type * as vi from '../vi/suppliers';

export const messages: typeof vi.messages = {
  fields: {
    paypal_email: 'Correo de PayPal',
    shipping_delay: 'Días de entrega',
  },
  resources: {
    suppliers: {
      name: 'Proveedores',
      create: 'Añadir proveedor',
      edit: 'Editar proveedor',
      contact: 'Contacto',
      trading: 'Activo',
      not_trading: 'Inactivo',
      fields: {
        name: 'Nombre',
        keyword: 'Nombre, código o teléfono',
        supplier_code: 'Código',
        group_supplier_id: 'Grupo de proveedores',
        group_name: 'Grupo',
        receipt_detail_sum_sub_total: 'Total comprado',
        debt: 'Por pagar',
        name_employee: 'Persona de contacto',
        lable: 'Etiqueta',
        desc: 'Descripción',
      },
    },
    purchases: {
      ordered: 'Pedido: %{quantity}',
      name: 'Compras',
      empty: 'Aquí aparecerá lo que compre a este proveedor.',
      total: 'Total de las líneas',
      fields: {
        inventory_name: 'Producto',
        product_name: 'Buscar productos',
        receipt_code: 'Documento',
        order_code: 'Pedido',
        unit_price: 'Precio unitario',
        sub_total: 'Importe',
        delivering: 'Sin recibir',
      },
    },
  },
};
