/** A good file for each of the admin's lists, by the name of its router. */
export const SHEETS = {
  links: `code,destination_url,affiliate_url,deal_id,keeps_search,active,down
sale,https://site.example/sale,https://site.example/sale?tag=1,seen-SYD-MEL-economy,yes,yes,no
hotels,https://site.example/hotels,,,no,yes,no
`,
  fallbacks: `code,fallback_url,priority,active
sale,https://other.example/sale,10,yes
hotels,https://other.example/hotels,0,no
`,
  shop: `name,category,description,url,price,price_seen_on,affiliate,shown
Travel adaptor,Power,Fits most sockets,https://site.example/adaptor,19.95,2026-11-25,no,yes
Cabin bag,Bags,Seven kilos,https://site.example/bag,1249.00,2026-12-03,yes,yes
`,
  insurers: `insurer,single,couple,family,quoted_for,price_source,quoted_on,rating,rating_source,rated_on
Allianz,120.50,230.00,1290.00,Two weeks in Japan,Its own site,2026-11-25,4.5,A review site,2026-12-03
1Cover,99.00,,,Two weeks in Japan,Its own site,2026-12-01,,,
`,
};

export const PANEL = `route,departure_date,search_date,price,currency
SYD-MEL,2026-03-20,2026-01-15,189.50,AUD
SYD-MEL,2026-03-20,2026-02-03,205.00,AUD
SYD-MEL,2026-03-20,2026-03-10,1249.00,AUD
SYD-MEL,2026-04-02,2026-02-03,175.00,AUD
SYD-MEL,2026-04-02,2026-03-25,260.00,AUD
`;
