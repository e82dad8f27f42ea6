intents:
  check_balance:
    sentences: |
      - what is my [{account}] balance
  transfer:
    sentences: |
      - transfer {number:amount} dollars [from {account:source}] to {account:target}
  pay_person:
    sentences: |
      - pay {payee} {number:amount} dollars [from {account:source}]
  request_money:
    sentences: |
      - request {number:amount} dollars from {payee}
  pay_bill:
    sentences: |
      - pay the {bill} bill [from {account:source}]
  freeze_card:
    sentences: |
      - freeze my [{card}] card
  unfreeze_card:
    sentences: |
      - unfreeze my [{card}] card
  replace_card:
    sentences: |
      - order a replacement [{card}] card
  recent_transactions:
    sentences: |
      - show my recent transactions [on {account}]
      - show my last {count} transactions [on {account}]
  spending:
    sentences: |
      - how much did I spend on {category} [{period}]
  set_withdrawal_limit:
    sentences: |
      - set my daily withdrawal limit to {limit} dollars
  find_atm:
    sentences: |
      - find the nearest ATM
  talk_to_agent:
    sentences: |
      - talk to an agent
lists:
  account:
    values:
      checking: [checking, checking account, current account]
      savings: [savings, savings account]
      joint: [joint account, shared account]
      vacation: [vacation fund, holiday fund]
  card: {values: [debit, credit, business]}
  bill:
    values:
      electricity: [electricity, electric, power]
      water: [water]
      phone: [phone, mobile]
      internet: [internet, broadband]
  category:
    values:
      groceries: [groceries]
      restaurants: [restaurants, eating out]
      fuel: [fuel, gas]
      clothing: [clothing]
  period:
    values:
      this_week: [this week]
      last_week: [last week]
      this_month: [this month]
      last_month: [last month]
  count: {range: [1, 50]}
  limit: {range: [20, 1000]}
  payee: {runtime: true}
