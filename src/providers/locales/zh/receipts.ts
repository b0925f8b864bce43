import type * as vi from '../vi/receipts';

export const messages: typeof vi.messages = {
  resources: {
    receipts: {
      name: '入库单',
      create: '新建入库单',
      empty: '从供应商进货入库，即可记录库存及其成本。',
      search: '单据号或供应商',
      cancel: '作废入库单',
      cancel_effect: '货品从库存扣除，应付款被冲销。已付款项转为预付款。',
      tendered: '实付',
      restock: '添加低库存商品',
      for_order: '对应订单',
      restock_from_supplier: '添加该供应商的低库存商品',
      fields: {
        receipt_code: '单据号',
        approved_at: '审核日期',
      },
    },
    deliveries: {
      name: '出库单',
      create: '新建出库单',
      empty: '订单审核后会自动生成出库单。采购退货或内部领用时可手动新建。',
      cancel: '作废出库单',
      cancel_effect: '货品按出库金额退回库存。已抵减的应付款（如有）将恢复。',
      internal_effect: '货品按平均成本出库，计入其他库存损失。',
      of_order: '来源订单',
      cost: '出库成本',
      fields: {
        receipt_code: '单据号',
        approved_at: '审核日期',
        reason: '出库原因',
        party: '供应商/代理商',
        order_code: '订单',
      },
    },
  },
};
