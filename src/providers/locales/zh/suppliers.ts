import type * as vi from '../vi/suppliers';

export const messages: typeof vi.messages = {
  fields: {
    paypal_email: 'PayPal 邮箱',
    shipping_delay: '交货天数',
  },
  resources: {
    suppliers: {
      name: '供应商',
      create: '新增供应商',
      edit: '编辑供应商',
      contact: '联系方式',
      trading: '合作中',
      not_trading: '已停止合作',
      fields: {
        name: '供应商名称',
        keyword: '名称、编号或电话',
        supplier_code: '编号',
        group_supplier_id: '供应商分组',
        group_name: '分组',
        receipt_detail_sum_sub_total: '交易总额',
        debt: '应付款',
        name_employee: '联系人',
        lable: '标签',
        desc: '描述',
      },
    },
    purchases: {
      ordered: '订购 %{quantity}',
      name: '采购记录',
      empty: '向该供应商采购的商品将显示在这里。',
      total: '货款合计',
      fields: {
        inventory_name: '商品',
        product_name: '搜索商品',
        receipt_code: '单据号',
        order_code: '对应订单',
        unit_price: '单价',
        sub_total: '金额',
        delivering: '未到货',
      },
    },
  },
};
