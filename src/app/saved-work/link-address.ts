/** A link is a view's address and then the packed experiment: #/recall/1.eJy….end */
export const LINK = /#\/(\w+)\/(.*)/;
