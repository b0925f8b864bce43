import type * as vi from '../vi/line-search';

export const messages: typeof vi.messages = {
  resources: {
    lines: {
      menu: '销售明细查询',
      total: '货款合计',
      order: {
        name: '订单商品明细',
      },
      stock_in: {
        name: '入库商品明细',
        menu: '入库明细查询',
      },
      stock_out: {
        name: '出库商品明细',
        menu: '出库明细查询',
        party: '供应商/代理商',
      },
      fields: {
        inventory_name: '商品名称',
        product_code: '商品编号',
        agency_name: '代理商',
        cost_price: '成本价',
        unit_price: '单价',
        market_price: '市场价',
        discount: '折扣',
        sub_total: '金额',
        order_code: '订单号',
        receipt_code: '单据号',
        approved_at: '审核日期',
      },
    },
  },
};
