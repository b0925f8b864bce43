import { expect, test } from 'vitest';
import { ROLE } from '../../domain/permissions';
import { accessOf } from '../providers/access';
import { userWith } from '../testing/render';
import { menuOf, pathsOf } from './menu';
import { pages } from './registry';
import { canOpen, isInRouteSet } from './routeAccess';

const sales = accessOf(userWith({ role: ROLE.salesStaff }));

test('sales staff have their own few routes and no others', () => {
  const theirs = pages.filter((page) => page.audience !== 'public' && isInRouteSet(page, sales));
  expect(theirs.map(({ path }) => path).toSorted()).toEqual([
    '/agents',
    '/agents/detail/:id?',
    '/debt/agency',
    '/error/404',
    '/error/500',
    '/my-account',
    '/my-commission',
    '/my-day',
    '/my-orders',
    '/my-orders/detail/:id?',
    '/my-products',
    '/road-order',
  ]);
  expect(pathsOf(menuOf(pages, sales))).toEqual([
    '/my-day',
    '/my-orders',
    '/road-order',
    '/agents',
    '/my-products',
    '/debt/agency',
    '/my-commission',
  ]);
});

test('the addresses that bookmarks and printed labels hold lead to a page', () => {
  const admin = accessOf(userWith({ role: ROLE.superAdmin }));
  const addresses = `
    /dashboard /my-account /printers /auth-logs /stores /suppliers /sales-report /debt/agency /debt/supplier
    /accounts/list /accounts/roles /account/add /account/edit/1
    /products/simple /products/detail /products/detail/1 /products/combo /products/combo/add /products/combo/view/1
    /sales-products /sales-products/add /add-to-cart /add-to-cart/1
    /agents /agents/detail /agents/detail/1 /agents/detail/1/product
    /orders /orders/detail /orders/detail/1 /orders/product-search
    /abilities/index /abilities/receipt-voucher /abilities/payment-voucher /warehouse/list /warehouse/cart
    /warehouse/receipt/list /warehouse/receipt/detail /warehouse/receipt/detail/1 /warehouse/receipt/find-products
    /warehouse/inventory-delivery/list /warehouse/inventory-delivery/detail /warehouse/inventory-delivery/detail/1
    /warehouse/inventory-delivery/find-products
    /warehouse/inventory-check-sheet /warehouse/inventory-check-sheet/detail /warehouse/inventory-check-sheet/detail/1
    /warehouse/warranty_refund /warehouse/warranty_refund/detail /warehouse/warranty_refund/detail/1`;
  expect(addresses.match(/\S+/g).filter((address) => !canOpen(pages, address, admin))).toEqual([]);
});
