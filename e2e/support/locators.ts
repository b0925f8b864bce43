import type { Locator, Page } from 'playwright/test';

export type Scope = Page | Locator;

export const button = (scope: Scope, name: string | RegExp) =>
  scope.getByRole('button', { name, exact: true });

export const row = (scope: Scope, name: string | RegExp) => scope.getByRole('row', { name });

/** One of a document's totals, by its label. */
export const figure = (scope: Scope, name: string) => scope.getByRole('group', { name, exact: true }).last();

export const productBox = (page: Page) => page.getByRole('combobox', { name: 'Tìm hoặc quét sản phẩm' });

/** An input on a product's line of a document. */
export const cell = (page: Page, column: string, product: { name: string }) =>
  page.getByLabel(`${column}: ${product.name}`);
