import type * as vi from '../vi/roles';

export const messages: typeof vi.messages = {
  fields: {
    permissions: '権限',
  },
  resources: {
    roles: {
      name: 'ロール',
      create: 'ロールを追加',
      built_in: '標準',
      shared: '共通',
      no_users: '該当者なし',
      store_hint: '空欄の場合、Super Adminが作るロールは共通、それ以外は作成者の所属店舗のものになります',
      fields: {
        name: 'ロール名',
        store_name: '適用範囲',
        users: 'ユーザー',
      },
    },
  },
  permissions: {
    screen: '機能',
    hint: '伝票の承認には「編集」、取消には「削除」の権限が必要です。ダッシュボードはすべてのロールで表示されます。',
    actions: {
      list: '閲覧',
      create: '作成',
      update: '編集',
      delete: '削除',
    },
    areas: {
      dashboard: 'ダッシュボード',
      product: '商品',
      order: '注文',
      supplier: '仕入先',
      customer: '代理店',
      inventory: '倉庫',
      abilities: '入出金',
      debt: '債権債務',
      account: 'アカウント',
      store: '店舗',
      sales: '売上レポート',
      cost: '原価・利益',
    },
  },
};
