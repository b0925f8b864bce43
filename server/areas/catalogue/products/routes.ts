import { z } from 'zod';
import { type Access, createOrUpdate } from '../../../http/access';
import { ImageFile, imageRoute } from '../../../http/images';
import { listRoute, optionsRoute } from '../../../http/list-routes';
import { listRoutes, recordRoutes } from '../../../http/record-routes';
import { alsoAt, type Route, writeRoute } from '../../../http/route';
import { convertBaseUnit } from './conversion';
import { productList } from './list';
import { productOptions } from './options';
import { orderPicker, warehousePicker } from './picker';
import { Product, ProductCreate, ProductUpdate, UnitConversion } from './schema';
import { createProduct, deleteProducts, setProductImage, updateProduct } from './service';
import { BY_STORE_COLUMN, CATALOGUE_COLUMNS } from './sheet';
import { products, storedProduct } from './view';

const readers: Access = { permission: 'product-list', salesStaff: true };
const imageViewers: Access = {
  permission: [
    'product-list',
    'order-list',
    'inventory-list',
    ...createOrUpdate('order'),
    ...createOrUpdate('inventory'),
  ],
  salesStaff: true,
};

export const productRoutes: Route[] = [
  ...listRoutes(
    { path: '/products', name: 'listProducts', summary: 'A page of products', ...readers },
    productList,
    ({ merged }) => ({
      title: 'product',
      columns: [...CATALOGUE_COLUMNS, ...(merged ? [BY_STORE_COLUMN] : [])],
    }),
  ),
  listRoute(
    {
      path: '/agency/products',
      name: 'listOrderProducts',
      summary: 'Products for an order',
      permission: createOrUpdate('order'),
      salesStaff: true,
    },
    orderPicker,
  ),
  ...alsoAt(
    '/inventory/checking',
    listRoute(
      {
        path: '/inventory/products',
        name: 'listWarehouseProducts',
        summary: 'Goods for a warehouse document',
        permission: createOrUpdate('inventory'),
      },
      warehousePicker,
    ),
  ),
  optionsRoute(
    {
      path: '/common/get-product-options',
      name: 'listProductOptions',
      summary: 'Products for a picker',
      permission: ['product-list', 'inventory-list', 'sales-list', ...createOrUpdate('product')],
    },
    productOptions,
  ),
  ...recordRoutes({
    path: '/products',
    name: 'Product',
    area: 'product',
    data: Product,
    read: { salesStaff: true, load: products.load },
    create: { body: ProductCreate, save: createProduct },
    update: { body: ProductUpdate, save: updateProduct },
    destroy: { run: deleteProducts },
    remove: {
      summary: 'Delete a product that nothing uses',
      run: (context, id) => deleteProducts(context, [id]),
    },
  }),
  imageRoute(
    { path: '/products/:id/image', name: 'getProductImage', summary: "A product's image", ...imageViewers },
    async (context, id) => (await storedProduct(context, id)).image_id,
  ),
  writeRoute(
    {
      method: 'POST',
      path: '/products/:id/convert-unit',
      name: 'convertProductUnit',
      summary: 'Move a product to a smaller base unit. For goods it also needs `inventory-update`',
      permission: 'product-update',
      body: UnitConversion,
      data: Product,
    },
    (context, { id, body }) => convertBaseUnit(context, id, body),
  ),
  writeRoute(
    {
      method: 'PUT',
      path: '/products/:id/image',
      name: 'setProductImage',
      summary: "Replace a product's image",
      permission: 'product-update',
      body: z.object({ image: ImageFile }),
      multipart: true,
      data: Product,
    },
    (context, { id, body }) => setProductImage(context, id, body.image),
  ),
  writeRoute(
    {
      method: 'DELETE',
      path: '/products/:id/image',
      name: 'deleteProductImage',
      summary: "Remove a product's image",
      permission: 'product-update',
      data: Product,
    },
    (context, { id }) => setProductImage(context, id, null),
  ),
];
