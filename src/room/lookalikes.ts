// Letters that pass for Latin ones. Unicode's own normalisation already undoes accents and bold, wide or circled styles.

/** Cyrillic, Greek, small capitals, struck letters, and the borrowings of "fancy text" sites. */
const LOOKALIKES: Record<string, string> = {
  a: "АаΑαᴀɑΛλΔДдᎪꓮᗩ",
  b: "ВвЬьΒβʙƅɓᏴꓐᗷ",
  c: "СсᴄςƈᏟꓚᑕ",
  d: "ԁᴅĐđÐɗᎠꓓᗪ",
  e: "ЕеЄєΕεᴇɛƐǝΣᎬꓰ",
  f: "ҒғϜꜰƒꓝᖴ",
  g: "ԌɢɡǥցᏀꓖ",
  h: "НнҺһΗʜĦħհᎻꓧᕼ",
  i: "ІіӀΙιɪıɩɨᎥꓲ",
  j: "ЈјϳᴊȷᎫꓙᒍ",
  k: "КкΚκᴋƙᏦꓗ",
  l: "ӏʟŁłǀᏞꓡᒪ",
  m: "МмΜᴍᎷꓟᗰ",
  n: "ИиПпΝηɴŋոꓠᑎ",
  o: "ОоΟοσΘθᴏØøðօՕꓳ",
  p: "РрΡρᴘþᏢꓑᑭ",
  q: "Ԛԛǫզᑫ",
  r: "ГгЯяʀɾᎡᏒꓣᖇ",
  s: "ЅѕꜱʂՏᏚꓢᔕ",
  t: "ТтΤτᴛŦŧᎢꓔ",
  u: "υμᴜսՍʊꓴᑌ",
  v: "ѴѵνᴠᏙꓦᐯ",
  w: "ԜԝШшωᴡɯᎳꓪᗯ",
  x: "ХхΧχꓫ",
  y: "УуҮүΥγʏᎩꓬ",
  z: "ΖᴢƵƶᏃꓜ",
};

/** Where the alphabets of black circles, black squares and flag letters begin. */
const BOXED_ALPHABETS = [0x1f150, 0x1f170, 0x1f1e6];

const LATIN = new Map(
  Object.entries(LOOKALIKES).flatMap(([letter, shapes], place) =>
    [...shapes, ...BOXED_ALPHABETS.map((first) => String.fromCodePoint(first + place))].map((shape) => [shape, letter]),
  ),
);

export const withLatinLetters = (text: string): string => [...text].map((shape) => LATIN.get(shape) ?? shape).join("");
