import { defineMessages } from "../../room/chat/texts.ts";

export const words = defineMessages("admin", {
  secret: {
    en: "The panel's secret",
    es: "El secreto del panel",
    pt: "O segredo do painel",
    tr: "Panelin gizli anahtarı",
  },
  logIn: { en: "Log in", es: "Entrar", pt: "Entrar", tr: "Giriş yap" },
  logOut: { en: "Log out", es: "Salir", pt: "Sair", tr: "Çıkış yap" },
  lostSecret: {
    en: "The server showed it at its first start. For a new one, run this there:",
    es: "El servidor lo mostró al arrancar por primera vez. Para tener otro, ejecuta allí:",
    pt: "O servidor o mostrou ao iniciar pela primeira vez. Para ter outro, execute lá:",
    tr: "Sunucu bunu ilk açılışında gösterdi. Yenisi için orada şunu çalıştır:",
  },
  wrongSecret: {
    en: "That is not the secret.",
    es: "Ese no es el secreto.",
    pt: "Esse não é o segredo.",
    tr: "Gizli anahtar bu değil.",
  },
  tooManyTries: {
    en: "Too many tries. Wait a minute.",
    es: "Demasiados intentos. Espera un minuto.",
    pt: "Tentativas demais. Espere um minuto.",
    tr: "Çok fazla deneme. Bir dakika bekle.",
  },
  noServer: {
    en: "The server does not answer. Trying again…",
    es: "El servidor no responde. Reintentando…",
    pt: "O servidor não responde. Tentando de novo…",
    tr: "Sunucu yanıt vermiyor. Yeniden deneniyor…",
  },

  rooms: { en: "Rooms", es: "Salas", pt: "Salas", tr: "Odalar" },
  site: { en: "Site", es: "Sitio", pt: "Site", tr: "Site" },
  manage: { en: "Manage", es: "Administrar", pt: "Gerenciar", tr: "Yönet" },
  token: { en: "Paste a token", es: "Pega un token", pt: "Cole um token", tr: "Token yapıştır" },
  openRoom: { en: "Open room", es: "Abrir sala", pt: "Abrir sala", tr: "Odayı aç" },
  closeRoom: { en: "Close room", es: "Cerrar sala", pt: "Fechar sala", tr: "Odayı kapat" },
  askToClose: {
    en: "Close {name}? Everyone in it must leave, and it needs a new token to open again.",
    es: "¿Cerrar {name}? Todos tendrán que salir, y hará falta otro token para abrirla.",
    pt: "Fechar {name}? Todos terão que sair, e será preciso outro token para abri-la.",
    tr: "{name} kapatılsın mı? Herkes odadan çıkar ve yeniden açmak için yeni token gerekir.",
  },
  askToReopen: {
    en: "{name} still has players. Open it again? They must then join by the new link.",
    es: "{name} aún tiene jugadores. ¿Abrirla de nuevo? Tendrán que entrar con el enlace nuevo.",
    pt: "{name} ainda tem jogadores. Abrir de novo? Eles terão que entrar pelo link novo.",
    tr: "{name} odasında hâlâ oyuncu var. Yeniden açılsın mı? Yeni bağlantıyla katılmaları gerekir.",
  },

  chat: { en: "Chat", es: "Chat", pt: "Chat", tr: "Sohbet" },
  noChat: {
    en: "Nobody has spoken yet.",
    es: "Nadie ha hablado aún.",
    pt: "Ninguém falou ainda.",
    tr: "Henüz kimse konuşmadı.",
  },
  toEveryone: { en: "Say to everyone", es: "Decir a todos", pt: "Dizer a todos", tr: "Herkese söyle" },
  send: { en: "Send", es: "Enviar", pt: "Enviar", tr: "Gönder" },
});

export const statusWords = defineMessages("status", {
  waiting: { en: "Needs a token", es: "Necesita un token", pt: "Precisa de um token", tr: "Token gerekiyor" },
  opening: { en: "Opening…", es: "Abriendo…", pt: "Abrindo…", tr: "Açılıyor…" },
  open: { en: "Open", es: "Abierta", pt: "Aberta", tr: "Açık" },
  reconnecting: { en: "Reconnecting…", es: "Reconectando…", pt: "Reconectando…", tr: "Yeniden bağlanıyor…" },
  dropped: { en: "Dropped", es: "Desconectada", pt: "Desconectada", tr: "Bağlantısı kesildi" },
  stuck: { en: "Not answering", es: "No responde", pt: "Não responde", tr: "Yanıt vermiyor" },
  closing: { en: "Closing…", es: "Cerrando…", pt: "Fechando…", tr: "Kapanıyor…" },
  closed: { en: "Closed", es: "Cerrada", pt: "Fechada", tr: "Kapalı" },
  failed: { en: "Down", es: "Caída", pt: "Caiu", tr: "Çöktü" },
});
