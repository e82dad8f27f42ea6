intents:
  coffee_order:
    sentences: |
      - [{count}] ([{size}]; [{temperature}]; [decaf {decaf=true}]; {coffee_type}; [{milk}]; ([with] {drink_portion:addition})*; (<without> {drink_portion:no_addition} (or {drink_portion:no_addition})*)*)
    defaults: {count: 1}
    many: [addition, no_addition]
  tea_order:
    sentences: |
      - [{count}] ([{size}]; [{temperature}]; {tea_type}; [{milk}]; ([with] {drink_portion:addition})*; (<without> {drink_portion:no_addition} (or {drink_portion:no_addition})*)*)
    defaults: {count: 1}
    many: [addition, no_addition]
  cold_drink_order:
    sentences: |
      - [{count}] ([{size}]; {cold_drink_type})
    defaults: {count: 1}
  sandwich_order:
    sentences: |
      - [{count}] ([toasted {toasted=true}]; {sandwich_type} [sandwich | sandwiches]; [on {bread}]; ([with] {topping_portion:topping})*; (<without> {topping_portion:no_topping} (or {topping_portion:no_topping})*)*)
    defaults: {count: 1}
    many: [topping, no_topping]
  bagel_order:
    sentences: |
      - [{count}] ([toasted {toasted=true}]; [{bagel_type}] (bagel | bagels); ([with] {topping_portion:topping})*; (<without> {topping_portion:no_topping} (or {topping_portion:no_topping})*)*)
    defaults: {count: 1}
    many: [topping, no_topping]
  pastry_order:
    sentences: |
      - [{count}] ([warmed {warmed=true}]; {pastry_type})
    defaults: {count: 1}
  soup_order:
    sentences: |
      - [{count}] ([{size}]; {soup_type} (soup | soups))
    defaults: {count: 1}
  dining_option:
    sentences: |
      - the order is {where}
parts:
  drink_portion:
    sentences: |
      - [{quantity}] {drink_addition:name}
  topping_portion:
    sentences: |
      - [{quantity}] {topping:name}
rules:
  without: (no | without | hold the)
lists:
  count: {range: [1, 12]}
  size: {values: {small: [small], medium: [medium, regular size], large: [large]}}
  temperature: {values: [hot, iced]}
  quantity: {values: {light: [light, a little], extra: [extra, lots of]}}
  where: {values: {to_go: [to go, takeaway], for_here: [for here, dine in]}}
  coffee_type:
    values:
      latte: [latte, lattes]
      cappuccino: [cappuccino, cappuccinos]
      americano: [americano, americanos]
      espresso: [espresso, espressos]
      mocha: [mocha, mochas]
      flat_white: [flat white, flat whites]
      cold_brew: [cold brew, cold brews]
      drip: [coffee, coffees, drip coffee, house coffee]
  tea_type:
    values:
      green: [green tea, green teas]
      earl_grey: [earl grey, earl grey tea]
      chai: [chai, chai tea, chai latte]
      peppermint: [peppermint tea, mint tea]
  cold_drink_type:
    values:
      orange_juice: [orange juice, oj]
      apple_juice: [apple juice]
      lemonade: [lemonade, lemonades]
      water: [water, bottled water]
  milk: {values: {whole: [whole milk], skim: [skim milk, nonfat], oat: [oat milk], almond: [almond milk], soy: [soy milk]}}
  drink_addition:
    values:
      sugar: [sugar]
      cream: [cream, half and half]
      whipped_cream: [whipped cream, whip]
      foam: [foam]
      vanilla: [vanilla, vanilla syrup]
      caramel: [caramel, caramel syrup]
      cinnamon: [cinnamon]
      honey: [honey]
      lemon: [lemon]
      ice: [ice]
  sandwich_type:
    values:
      turkey: [turkey, turkey club]
      ham_and_cheese: [ham and cheese]
      blt: [blt, blts]
      tuna: [tuna, tuna salad]
      grilled_cheese: [grilled cheese]
      veggie: [veggie, vegetarian]
  bread: {values: {white: [white, white bread], wheat: [wheat, whole wheat], rye: [rye], sourdough: [sourdough]}}
  bagel_type: {values: [plain, sesame, everything]}
  topping:
    values:
      lettuce: [lettuce]
      tomato: [tomato, tomatoes]
      onion: [onion, onions]
      pickle: [pickle, pickles]
      avocado: [avocado]
      bacon: [bacon]
      swiss: [swiss, swiss cheese]
      mayo: [mayo, mayonnaise]
      mustard: [mustard]
      butter: [butter]
      cream_cheese: [cream cheese]
  pastry_type:
    values:
      croissant: [croissant, croissants]
      chocolate_croissant: [chocolate croissant, pain au chocolat]
      blueberry_muffin: [blueberry muffin, blueberry muffins]
      cinnamon_roll: [cinnamon roll, cinnamon bun]
      scone: [scone, scones]
      cookie: [cookie, cookies, chocolate chip cookie]
  soup_type: {values: {tomato: [tomato], chicken_noodle: [chicken noodle], lentil: [lentil]}}
