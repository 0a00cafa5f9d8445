import { defineMessages, joined, type Text, timeSpan } from "../../room/plugin.ts";

export const messages = defineMessages("moderation", {
  forGood: { en: "for good", es: "para siempre", pt: "para sempre", tr: "süresiz" },
  forSpan: { en: "for {time}", es: "por {time}", pt: "por {time}", tr: "{time}" },
  muted: {
    en: "{name} is muted {time}.",
    es: "{name} queda silenciado {time}.",
    pt: "{name} foi silenciado {time}.",
    tr: "{name} {time} susturuldu.",
  },
  banned: {
    en: "{name} is banned {time}.",
    es: "{name} queda baneado {time}.",
    pt: "{name} foi banido {time}.",
    tr: "{name} {time} yasaklandı.",
  },
  youAreMuted: {
    en: "You are muted {time}.",
    es: "Estás silenciado {time}.",
    pt: "Você está silenciado {time}.",
    tr: "Susturuldun ({time}).",
  },
  youAreBanned: { en: "Banned {time}", es: "Baneado {time}", pt: "Banido {time}", tr: "Yasaklandın ({time})" },
  lockdownOn: {
    en: "Lockdown: no newcomers for {time}, or until !lockdown off.",
    es: "Sala cerrada a jugadores nuevos por {time}, o hasta !lockdown off.",
    pt: "Sala fechada para novos jogadores por {time}, ou até !lockdown off.",
    tr: "Oda {time} boyunca ya da !lockdown off yazılana dek yeni oyunculara kapalı.",
  },
  callsAdmin: {
    en: "{name} calls for an admin",
    es: "{name} llama a un admin",
    pt: "{name} chama um admin",
    tr: "{name} admin çağırıyor",
  },
  unmute: {
    en: "{name} is no longer muted.",
    es: "{name} ya no está silenciado.",
    pt: "{name} não está mais silenciado.",
    tr: "{name} artık konuşabilir.",
  },
  unban: {
    en: "{name} is no longer banned.",
    es: "{name} ya no está baneado.",
    pt: "{name} não está mais banido.",
    tr: "{name} artık yasaklı değil.",
  },
  noSuchSanction: {
    en: 'Nothing is held against "{name}". See {list}.',
    es: 'No hay nada contra "{name}". Mira {list}.',
    pt: 'Não há nada contra "{name}". Veja {list}.',
    tr: '"{name}" için bir ceza yok. Bak: {list}.',
  },
  whichSanction: {
    en: "That fits more than one player. Use the code in brackets:",
    es: "Coincide con más de un jugador. Usa el código entre corchetes:",
    pt: "Isso serve para mais de um jogador. Use o código entre colchetes:",
    tr: "Birden çok oyuncuya uyuyor. Köşeli parantezdeki kodu kullan:",
  },
  emptyList: { en: "The list is empty.", es: "La lista está vacía.", pt: "A lista está vazia.", tr: "Liste boş." },
  chatFlood: {
    en: "Slow down: that line was not shown.",
    es: "Más despacio: esa línea no se mostró.",
    pt: "Mais devagar: essa linha não foi mostrada.",
    tr: "Yavaşla: bu mesaj gösterilmedi.",
  },
  joinFlood: {
    en: "Too many joins. Try again in {time}.",
    es: "Demasiadas entradas. Prueba de nuevo en {time}.",
    pt: "Entradas demais. Tente de novo em {time}.",
    tr: "Çok sık girdin. {time} sonra yeniden dene.",
  },
  addressFull: {
    en: "This room takes at most {most} players from one connection.",
    es: "Esta sala admite como máximo {most} jugadores por conexión.",
    pt: "Esta sala aceita no máximo {most} jogadores por conexão.",
    tr: "Bu oda aynı bağlantıdan en çok {most} oyuncu alır.",
  },
  kicked: { en: "{name} is kicked.", es: "{name} fue expulsado.", pt: "{name} foi expulso.", tr: "{name} atıldı." },
  notHere: { en: "{name} (not here)", es: "{name} (no está)", pt: "{name} (não está)", tr: "{name} (burada değil)" },
  namesakeChat: { en: "{name}: {words}", es: "{name}: {words}", pt: "{name}: {words}", tr: "{name}: {words}" },
  outAfterMatch: {
    en: "{name} is voted out: muted now, and gone when this match ends.",
    es: "{name} queda fuera por votación: silenciado ahora, y se va al terminar este partido.",
    pt: "{name} saiu por votação: silenciado agora, e fora quando esta partida acabar.",
    tr: "{name} oylamayla atıldı: şimdi susturuldu, bu maç bitince odadan çıkacak.",
  },
  passwordKept: {
    en: "The room still has the password from !password. If it is forgotten, change the password setting and start again.",
    es: "La sala conserva la contraseña de !password. Si se olvidó, cambia el ajuste password y vuelve a iniciar.",
    pt: "A sala ainda tem a senha de !password. Se foi esquecida, mude a configuração password e inicie de novo.",
    tr: "Oda hâlâ !password ile konan şifreyi kullanıyor. Unutulduysa password ayarını değiştirip yeniden başlat.",
  },
  lockedOut: {
    en: "The room is closed to newcomers for now.",
    es: "Por ahora la sala está cerrada a jugadores nuevos.",
    pt: "Por enquanto a sala está fechada para novos jogadores.",
    tr: "Oda şimdilik yeni oyunculara kapalı.",
  },
  lockdownOff: {
    en: "The lockdown is over.",
    es: "La sala vuelve a estar abierta.",
    pt: "A sala está aberta de novo.",
    tr: "Oda yeniden açık.",
  },
  adminCalled: {
    en: "The admins have been called.",
    es: "Se avisó a los admins.",
    pt: "Os admins foram chamados.",
    tr: "Adminler çağrıldı.",
  },
  noAdminHere: {
    en: "No admin is here. Your call is in the log; !vote <player> can remove a troublemaker.",
    es: "No hay ningún admin. Tu llamada queda registrada; con !vote <player> se puede echar a quien moleste.",
    pt: "Não há admin aqui. Seu chamado fica registrado; !vote <player> pode tirar quem atrapalha.",
    tr: "Burada admin yok. Çağrın kaydedildi; sorun çıkaran biri !vote <player> ile atılabilir.",
  },
  calledAlready: {
    en: "You called a moment ago. Give the admins a few minutes.",
    es: "Llamaste hace un momento. Dales unos minutos a los admins.",
    pt: "Você chamou há pouco. Dê alguns minutos aos admins.",
    tr: "Az önce çağırdın. Adminlere birkaç dakika ver.",
  },
  roleGiven: {
    en: "{name} now has the {role} role.",
    es: "{name} tiene ahora el rol de {role}.",
    pt: "{name} agora tem o cargo de {role}.",
    tr: "{name} artık {role} rolünde.",
  },
  flagFollowsRole: {
    en: "The admin flag follows the role. An owner changes that with !role.",
    es: "El admin del juego depende del rol. Un dueño lo cambia con !role.",
    pt: "O admin do jogo segue o cargo. Um dono muda isso com !role.",
    tr: "Oyunun admin yetkisi role bağlıdır. Kurucu bunu !role ile değiştirir.",
  },
  flagTaken: {
    en: "{name} acted against {victim}. It is undone, and the admin flag is taken.",
    es: "{name} actuó contra {victim}. Se deshace, y pierde el admin del juego.",
    pt: "{name} agiu contra {victim}. Isso foi desfeito, e o admin do jogo foi retirado.",
    tr: "{name}, {victim} aleyhine işlem yaptı. Geri alındı ve admin yetkisi kaldırıldı.",
  },
  noAuth: {
    en: "{name} has no auth (player id), so nothing can be saved for that player.",
    es: "{name} no tiene auth (id de jugador), así que no se le puede guardar nada.",
    pt: "{name} não tem auth (id de jogador), então nada pode ser salvo para esse jogador.",
    tr: "{name} için auth (oyuncu kimliği) yok, bu yüzden hiçbir şey kaydedilemez.",
  },
  claimed: {
    en: "You now own this room. !help shows what you can do.",
    es: "Ahora eres el dueño de esta sala. !help muestra lo que puedes hacer.",
    pt: "Agora você é o dono desta sala. !help mostra o que pode fazer.",
    tr: "Artık bu odanın kurucususun. !help neler yapabileceğini gösterir.",
  },
  hasOwner: {
    en: "This room has an owner already.",
    es: "Esta sala ya tiene dueño.",
    pt: "Esta sala já tem dono.",
    tr: "Bu odanın zaten bir kurucusu var.",
  },
  needsAuth: {
    en: "Your game sent no auth (player id), so it cannot hold a role.",
    es: "Tu juego no envió auth (id de jugador), así que no puede tener un rol.",
    pt: "Seu jogo não enviou auth (id de jogador), então não pode ter um cargo.",
    tr: "Oyunun auth (oyuncu kimliği) göndermedi, bu yüzden rol alamazsın.",
  },
  wrongCode: {
    en: "That is not the code. It is in the host's console.",
    es: "Ese no es el código. Está en la consola del host.",
    pt: "Esse não é o código. Ele está no console do host.",
    tr: "Kod bu değil. Kod host konsolunda.",
  },
  tooManyGuesses: {
    en: "Too many guesses. Try again in 10 minutes.",
    es: "Demasiados intentos. Prueba de nuevo en 10 minutos.",
    pt: "Tentativas demais. Tente de novo em 10 minutos.",
    tr: "Çok fazla deneme. 10 dakika sonra yeniden dene.",
  },
  voteCount: {
    en: "Vote to kick {name}: {votes} of {needed}. To agree, type !vote #{id}",
    es: "Votos para expulsar a {name}: {votes} de {needed}. Para apoyar: !vote #{id}",
    pt: "Votos para expulsar {name}: {votes} de {needed}. Para apoiar: !vote #{id}",
    tr: "{name} için atma oylaması: {votes}/{needed}. Katılmak için: !vote #{id}",
  },
  notAgainstStaff: {
    en: "Staff cannot be voted out.",
    es: "No se puede votar contra el staff.",
    pt: "Não se pode votar contra a staff.",
    tr: "Yetkililer oylamayla atılamaz.",
  },
  notCounted: {
    en: "That vote does not count: there is one for each connection, and none against your own.",
    es: "Ese voto no cuenta: hay uno por conexión, y ninguno contra la propia.",
    pt: "Esse voto não conta: há um por conexão, e nenhum contra a própria.",
    tr: "Bu oy sayılmaz: her bağlantının bir oyu var ve kendi bağlantısına karşı kullanılamaz.",
  },
  tooFew: {
    en: "A vote needs {least} voters on different connections.",
    es: "Una votación necesita {least} votantes con conexiones distintas.",
    pt: "Uma votação precisa de {least} votantes em conexões diferentes.",
    tr: "Oylama için farklı bağlantılardan {least} kişi gerekir.",
  },
  tooSoon: {
    en: "You started a vote a moment ago.",
    es: "Iniciaste una votación hace un momento.",
    pt: "Você iniciou uma votação há pouco.",
    tr: "Az önce bir oylama başlattın.",
  },
  passwordOn: {
    en: "The room now has that password.",
    es: "La sala tiene ahora esa contraseña.",
    pt: "A sala agora tem essa senha.",
    tr: "Odanın şifresi ayarlandı.",
  },
  passwordOff: {
    en: "The room has no password.",
    es: "La sala no tiene contraseña.",
    pt: "A sala não tem senha.",
    tr: "Odanın şifresi yok.",
  },
  passwordTooLong: {
    en: "A password has at most {most} characters.",
    es: "Una contraseña tiene {most} caracteres como máximo.",
    pt: "Uma senha tem no máximo {most} caracteres.",
    tr: "Şifre en çok {most} karakter olabilir.",
  },
  voteHelp: {
    en: "Votes to kick a player for 10 minutes.",
    es: "Vota para expulsar a un jugador por 10 minutos.",
    pt: "Vota para expulsar um jogador por 10 minutos.",
    tr: "Bir oyuncuyu 10 dakikalığına atmak için oy verir.",
  },
  calladminHelp: { en: "Calls for an admin.", es: "Llama a un admin.", pt: "Chama um admin.", tr: "Admin çağırır." },
  kickHelp: { en: "Kicks a player.", es: "Expulsa a un jugador.", pt: "Expulsa um jogador.", tr: "Bir oyuncuyu atar." },
  muteHelp: {
    en: "Mutes a player; with no time, for 10 minutes.",
    es: "Silencia a un jugador; sin tiempo, por 10 minutos.",
    pt: "Silencia um jogador; sem tempo, por 10 minutos.",
    tr: "Bir oyuncuyu susturur; süre yoksa 10 dakika.",
  },
  unmuteHelp: { en: "Ends a mute.", es: "Quita un silencio.", pt: "Tira um silêncio.", tr: "Susturmayı kaldırır." },
  mutesHelp: {
    en: "Lists the mutes.",
    es: "Muestra a los silenciados.",
    pt: "Mostra os silenciados.",
    tr: "Susturulanları listeler.",
  },
  banHelp: {
    en: "Bans a player; with no time, for good.",
    es: "Banea a un jugador; sin tiempo, para siempre.",
    pt: "Bane um jogador; sem tempo, para sempre.",
    tr: "Bir oyuncuyu yasaklar; süre yoksa süresiz.",
  },
  unbanHelp: { en: "Ends a ban.", es: "Quita un baneo.", pt: "Tira um banimento.", tr: "Yasağı kaldırır." },
  bansHelp: {
    en: "Lists the bans.",
    es: "Muestra los baneos.",
    pt: "Mostra os banimentos.",
    tr: "Yasakları listeler.",
  },
  logHelp: {
    en: "Shows who did what lately (times in UTC).",
    es: "Muestra quién hizo qué (horas en UTC).",
    pt: "Mostra quem fez o quê (horas em UTC).",
    tr: "Kimin ne yaptığını gösterir (saatler UTC).",
  },
  passwordHelp: {
    en: "Sets the room's password; with none, removes it.",
    es: "Pone la contraseña de la sala; sin ella, la quita.",
    pt: "Define a senha da sala; sem ela, remove.",
    tr: "Oda şifresini ayarlar; şifre yoksa kaldırır.",
  },
  lockdownHelp: {
    en: "Closes the room to newcomers for an hour, or opens it.",
    es: "Cierra la sala a jugadores nuevos por una hora, o la abre.",
    pt: "Fecha a sala para novos jogadores por uma hora, ou a abre.",
    tr: "Odayı bir saatliğine yeni oyunculara kapatır ya da açar.",
  },
  claimHelp: {
    en: "Makes you the owner, with the code from the host's console.",
    es: "Te hace dueño, con el código de la consola del host.",
    pt: "Torna você o dono, com o código do console do host.",
    tr: "Host konsolundaki kodla seni kurucu yapar.",
  },
  roleHelp: {
    en: "Gives a player a role.",
    es: "Da un rol a un jugador.",
    pt: "Dá um cargo a um jogador.",
    tr: "Bir oyuncuya rol verir.",
  },
  adminsHelp: {
    en: "Lists everyone who has a role.",
    es: "Muestra a todos los que tienen un rol.",
    pt: "Mostra todos que têm um cargo.",
    tr: "Rolü olan herkesi listeler.",
  },
});

/** Null is for good. */
export const termText = (minutes: number | null): Text => (minutes === null ? messages.forGood() : timeSpan(minutes));

export const forTermText = (minutes: number | null): Text =>
  minutes === null ? messages.forGood() : messages.forSpan({ time: timeSpan(minutes) });

export const withReason = (text: Text, reason: string): Text => joined([text, reason ? `: ${reason}` : "."], "");

export const bannedText = (minutes: number | null, reason: string): Text =>
  withReason(messages.youAreBanned({ time: forTermText(minutes) }), reason);
