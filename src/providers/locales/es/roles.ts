import type * as vi from '../vi/roles';

export const messages: typeof vi.messages = {
  fields: {
    permissions: 'Permisos',
  },
  resources: {
    roles: {
      name: 'Roles',
      create: 'Añadir rol',
      built_in: 'Predefinido',
      shared: 'Compartido',
      no_users: 'Nadie aún',
      store_hint:
        'Vacío: el rol de un Super Admin es compartido; el de otro usuario es de su tienda principal',
      fields: {
        name: 'Nombre del rol',
        store_name: 'Ámbito',
        users: 'Usuarios',
      },
    },
  },
  permissions: {
    screen: 'Área',
    hint: 'Aprobar un documento requiere «Editar», y anularlo, «Eliminar». Todos los roles ven el panel.',
    actions: {
      list: 'Ver',
      create: 'Crear',
      update: 'Editar',
      delete: 'Eliminar',
    },
    areas: {
      dashboard: 'Panel',
      product: 'Productos',
      order: 'Pedidos',
      supplier: 'Proveedores',
      customer: 'Distribuidores',
      inventory: 'Almacén',
      abilities: 'Caja',
      debt: 'Deudas',
      account: 'Cuentas',
      store: 'Tiendas',
      sales: 'Informe de ventas',
      cost: 'Coste y beneficio',
    },
  },
};
