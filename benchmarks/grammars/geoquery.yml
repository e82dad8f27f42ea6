# FunQL (Kate, Wong and Mooney 2005), typed. An object applies the function `f` to `of`, or to
# everything where there is none. benchmarks/funql.py turns forms into programs and back.
intents:
  answer:
    sentences: |
      - [<ask>] ({states:of} | {cities:of} | {rivers:of} | {places:of} | {quantity:of})
      - where is {f=loc_1} ({cities:of} | {states:of} | {place_name:of})
      - where is {places:of}
parts:
  states:
    sentences: |
      - {state}
      - state {f=state} [of] {state_name:of}
      - {state_name:of} state {f=state}
      - states {f=state} [{state_filter:of}]
      - states {f=state} {most=true} {most_filter:of}
      - states {f=state} {fewest=true} {fewest_filter:of}
      - (<largest> {f=largest} | <smallest> {f=smallest}) {states:of}
      - {states:of} is (<largest> {f=largest} | <smallest> {f=smallest})
      - {states:of} [<with>] <extreme> {measure:by}
      - <extreme> {states:of} (by | in) {measure:by}
      - (most {f=largest_one} | least {f=smallest_one}) {measured:by} {states:of}
      - {states:of} is (most {f=largest_one} | least {f=smallest_one}) {measured:by}
      - {states:of} not {f=exclude} {state_filter:but}
      - {states:of} (excluding | except) {f=exclude} {states:but}
  state_name:
    sentences: |
      - {state}
  state_filter:
    sentences: |
      - <in> {f=loc_2} {nation:of}
      - <border> {f=next_to_2} ({states:of} | {rivers:of})
      - does {states:of} <border> {f=next_to_1}
      - [<with>] {f=loc_1} ({cities:of} | {places:of} | {rivers:of})
      - ({cities:of} | {places:of}) [located] in {f=loc_1}
      - {rivers:of} <through> {f=traverse_1}
      - (through which | traversed by) {f=traverse_1} {rivers:of} [runs | flows]
  most_filter:
    sentences: |
      - <border> {f=next_to_2} most {states:of}
      - [<with>] {f=loc_1} most ({cities:of} | {rivers:of})
      - most {rivers:of} <through> {f=traverse_1}
  fewest_filter:
    sentences: |
      - <border> {f=next_to_2} (fewest | least) {states:of}
  cities:
    sentences: |
      - {city} [{abbreviation:in}]
      - (cities | towns) {f=city} [{city_filter:of}]
      - (cities | towns) {f=city} (named | called | of) {city_name:of}
      - capital {f=capital} [{city_filter:of} | {city_name:of}]
      - capital {f=capital} {plain_cities:of}
      - (major | big) {f=major} {cities:of}
      - (<largest> {f=largest} | <smallest> {f=smallest}) {cities:of}
      - {cities:of} is (<largest> {f=largest} | <smallest> {f=smallest})
      - {cities:of} [<with>] <extreme> {measure:by}
      - <extreme> {cities:of} (by | in) {measure:by}
      - (most {f=largest_one} | least {f=smallest_one}) {measured:by} {cities:of}
  plain_cities:
    sentences: |
      - city {f=city} [{city_filter:of}]
  city_name:
    sentences: |
      - {city}
  city_filter:
    sentences: |
      - <in> {f=loc_2} ({states:of} | {nation:of})
      - ({states:of} | {nation:of}) have {f=loc_2}
  rivers:
    sentences: |
      - {river}
      - {river_name:of} river {f=river}
      - rivers {f=river} [{river_filter:of}]
      - rivers {f=river} (named | called) {river_name:of}
      - rivers {f=river} {most=true} {most_crossed:of}
      - (major | big) {f=major} {rivers:of}
      - (<longest> {f=longest} | <shortest> {f=shortest}) {rivers:of}
      - {rivers:of} is (<longest> {f=longest} | <shortest> {f=shortest})
      - {rivers:of} not {f=exclude} {river_filter:but}
  river_name:
    sentences: |
      - {river}
  river_filter:
    sentences: |
      - <in> {f=loc_2} ({states:of} | {nation:of})
      - ({states:of} | {nation:of}) have {f=loc_2}
      - <through> {f=traverse_2} ({states:of} | {nation:of} | {cities:of})
  most_crossed:
    sentences: |
      - <through> {f=traverse_2} most {states:of}
  places:
    sentences: |
      - {place}
      - (point | spot | place | elevation) {f=place} [{place_filter:of}]
      - (mountain | peak) {f=mountain} [{place_filter:of}]
      - lakes {f=lake} [{place_filter:of}]
      - major {f=major} {places:of}
      - ((highest | tallest) {f=highest} | lowest {f=lowest}) {places:of}
  place_name:
    sentences: |
      - {place}
  place_filter:
    sentences: |
      - <in> {f=loc_2} ({states:of} | {nation:of})
      - (higher {f=higher_2} | lower {f=lower_2}) than {places:of}
  nation:
    sentences: |
      - {country}
  quantity:
    sentences: |
      - (how many | number of) {f=count} ({states:of} | {cities:of} | {rivers:of})
      - (population | [how many | number of] people [live]) {f=population_1} <region>
      - area {f=area_1} <region>
      - [population] density {f=density_1} <region>
      - (size | how (big | large)) {f=size} <region>
      - (length | how long) {f=len} [of] {rivers:of}
      - (elevation | height | how (high | tall)) {f=elevation_1} [of] {places:of}
      - (total | combined) {f=sum} {quantity:of}
rules:
  ask: (what | which | name | list | give | show | tell) [is | are]
  region: "[of | in] ({states:of} | {cities:of} | {nation:of})"
  in: (in | of)
  with: (with | has | have | contains)
  border: (border | next to | neighbor | adjoin | adjacent | surround)
  through: "([run | flow | pass | go] through | cross | traverse)"
  largest: (largest | biggest)
  smallest: smallest
  longest: (longest | largest | biggest)
  shortest: (shortest | smallest)
  extreme: >-
    ((largest | highest | greatest | biggest | most) {f=largest_one}
    | (smallest | lowest | least | fewest) {f=smallest_one})
lists:
  measure:
    values:
      population_1: [population, people, inhabitants]
      density_1: [population density, density]
      area_1: [area]
  measured:
    values: {population_1: [populous, populated], density_1: [dense]}
  country:
    values: {usa: [usa, us, united states, america, country]}
  # The database's names.
  state: {runtime: true}
  abbreviation: {runtime: true}
  city: {runtime: true}
  river: {runtime: true}
  place: {runtime: true}
