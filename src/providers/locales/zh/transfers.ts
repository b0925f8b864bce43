import type * as vi from '../vi/transfers';

export const messages: typeof vi.messages = {
  lines: {
    columns: {
      cost: '金额',
    },
  },
  resources: {
    transfers: {
      name: '调拨',
      create: '新建调拨单',
      empty: '调往或调自其他门店的货品将显示在这里。',
      cancel: '作废调拨单',
      cancel_effect: '货品将从调入门店退回调出门店。',
      approve_effect: '货品将按平均成本立即从 %{from} 调入 %{to}。调入门店没有的商品会以相同编号自动创建。',
      same_store: '调入门店不能与调出门店相同。',
      one_store: '账号须属于两家或以上门店才能调拨。',
      directions: {
        out: '调出',
        in: '调入',
      },
      fields: {
        code: '单据号',
        store_name: '调出门店',
        to_store_name: '调入门店',
        direction: '方向',
        cost: '金额',
      },
    },
  },
};
