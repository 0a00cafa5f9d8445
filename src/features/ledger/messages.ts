import { defineMessages } from "../../room/plugin.ts";

export const messages = defineMessages("ledger", {
  seasonHelp: {
    en: "Starts a season.",
    es: "Empieza una temporada.",
    pt: "Começa uma temporada.",
    tr: "Yeni sezon başlatır.",
  },
  voidHelp: {
    en: "Takes a match out of the stats.",
    es: "Anula un partido.",
    pt: "Anula uma partida.",
    tr: "Bir maçı iptal eder.",
  },
  mergeHelp: {
    en: "Gives a lost auth's stats to a new one.",
    es: "Pasa las estadísticas de un auth perdido a uno nuevo.",
    pt: "Passa as estatísticas de um auth perdido para um novo.",
    tr: "Kaybolan auth'un istatistiklerini yenisine verir.",
  },
  eraseHelp: { en: "Erases a player.", es: "Borra a un jugador.", pt: "Apaga um jogador.", tr: "Bir oyuncuyu siler." },
  confirmHelp: {
    en: "Does what you have just asked for.",
    es: "Hace lo que acabas de pedir.",
    pt: "Faz o que você acabou de pedir.",
    tr: "Az önce istediğini yapar.",
  },
  season: {
    en: 'This starts the season "{name}" with empty boards, and draws every rating halfway back to 1000. All-time totals and earlier seasons stay.',
    es: 'Empieza la temporada "{name}" con tablas vacías, y cada puntuación se acerca la mitad a 1000. Los totales y las temporadas anteriores se quedan.',
    pt: 'Começa a temporada "{name}" com tabelas vazias, e cada pontuação volta metade do caminho até 1000. Os totais e as temporadas anteriores ficam.',
    tr: '"{name}" sezonu boş tablolarla başlar, her puan 1000\'e yarı yarıya yaklaşır. Toplamlar ve eski sezonlar kalır.',
  },
  void: {
    en: "This takes a match out of all totals, boards and ratings: {match}.",
    es: "Quita un partido de los totales, tablas y puntuaciones: {match}.",
    pt: "Tira uma partida dos totais, tabelas e pontuações: {match}.",
    tr: "Bu maç toplamlardan, tablolardan ve puanlardan çıkar: {match}.",
  },
  merge: {
    en: "This gives all the stats of {old} to {into}. Roles and bans do not move.",
    es: "Pasa todas las estadísticas de {old} a {into}. Los roles y baneos no se mueven.",
    pt: "Passa todas as estatísticas de {old} para {into}. Cargos e banimentos não mudam.",
    tr: "Tüm istatistikler taşınır: {old} → {into}. Roller ve yasaklar taşınmaz.",
  },
  erase: {
    en: "This erases {player}: his stats, role and bans, his name in matches and the log, and the replays that he is in.",
    es: "Borra a {player}: sus estadísticas, rol y baneos, su nombre en partidos y registro, y las repeticiones donde sale.",
    pt: "Apaga {player}: estatísticas, cargo e banimentos, o nome nas partidas e no registro, e os replays em que aparece.",
    tr: "{player} silinir: istatistikleri, rolü, yasakları, maçlardaki ve kayıttaki adı, göründüğü maç kayıtları.",
  },
  removeDump: {
    en: 'This takes the dump "{name}" out of all totals. Matches played in Touchline stay.',
    es: 'Quita el volcado "{name}" de los totales. Los partidos jugados en Touchline se quedan.',
    pt: 'Tira o dump "{name}" dos totais. As partidas jogadas no Touchline ficam.',
    tr: '"{name}" dökümü toplamlardan çıkar. Touchline\'da oynanan maçlar kalır.',
  },
  player: {
    en: "{name} (games: {games}, auth {auth})",
    es: "{name} (partidos: {games}, auth {auth})",
    pt: "{name} (partidas: {games}, auth {auth})",
    tr: "{name} (maç: {games}, auth {auth})",
  },
  several: {
    en: "That could be several players. Give the auth: {players}",
    es: "Pueden ser varios jugadores. Da el auth: {players}",
    pt: "Podem ser vários jogadores. Informe o auth: {players}",
    tr: "Birden çok oyuncu olabilir. Auth'u yaz: {players}",
  },
  noSuchMatch: {
    en: "There is no such match. The latest are: {matches}",
    es: "No existe ese partido. Los últimos son: {matches}",
    pt: "Essa partida não existe. As últimas são: {matches}",
    tr: "Böyle bir maç yok. Son maçlar: {matches}",
  },
  forGood: {
    en: "It cannot be undone.",
    es: "No se puede deshacer.",
    pt: "Não dá para desfazer.",
    tr: "Geri alınamaz.",
  },
  askToConfirm: {
    en: "To do it, type !confirm within a minute.",
    es: "Para hacerlo, escribe !confirm antes de un minuto.",
    pt: "Para fazer, digite !confirm em até um minuto.",
    tr: "Yapmak için bir dakika içinde !confirm yaz.",
  },
  nothingToConfirm: {
    en: "There is nothing to confirm.",
    es: "No hay nada que confirmar.",
    pt: "Não há nada para confirmar.",
    tr: "Onaylanacak bir şey yok.",
  },
  done: { en: "Done.", es: "Hecho.", pt: "Feito.", tr: "Tamam." },
  seasonBegun: {
    en: 'The season "{name}" has begun! See !top season.',
    es: '¡Empezó la temporada "{name}"! Mira !top season.',
    pt: 'A temporada "{name}" começou! Veja !top season.',
    tr: '"{name}" sezonu başladı! Bak: !top season.',
  },
  voided: {
    en: "A match has been voided, and no longer counts.",
    es: "Se anuló un partido, y ya no cuenta.",
    pt: "Uma partida foi anulada, e não conta mais.",
    tr: "Bir maç iptal edildi, artık sayılmıyor.",
  },
});
