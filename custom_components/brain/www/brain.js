var cd=Object.defineProperty;var md=Object.getOwnPropertyDescriptor;var m=(s,t,e)=>()=>{if(e)throw e[0];try{return s&&(t=s(s=0)),t}catch(r){throw e=[r],r}};var c=(s,t,e,r)=>{for(var i=r>1?void 0:r?md(t,e):t,n=s.length-1,o;n>=0;n--)(o=s[n])&&(i=(r?o(t,e,i):o(i))||i);return r&&i&&cd(t,e,i),i};var Ur,qr,mi,_n,cr,Rn,f,Sn,ui,hi=m(()=>{Ur=globalThis,qr=Ur.ShadowRoot&&(Ur.ShadyCSS===void 0||Ur.ShadyCSS.nativeShadow)&&"adoptedStyleSheets"in Document.prototype&&"replace"in CSSStyleSheet.prototype,mi=Symbol(),_n=new WeakMap,cr=class{constructor(t,e,r){if(this._$cssResult$=!0,r!==mi)throw Error("CSSResult is not constructable. Use `unsafeCSS` or `css` instead.");this.cssText=t,this.t=e}get styleSheet(){let t=this.o,e=this.t;if(qr&&t===void 0){let r=e!==void 0&&e.length===1;r&&(t=_n.get(e)),t===void 0&&((this.o=t=new CSSStyleSheet).replaceSync(this.cssText),r&&_n.set(e,t))}return t}toString(){return this.cssText}},Rn=s=>new cr(typeof s=="string"?s:s+"",void 0,mi),f=(s,...t)=>{let e=s.length===1?s[0]:t.reduce((r,i,n)=>r+(o=>{if(o._$cssResult$===!0)return o.cssText;if(typeof o=="number")return o;throw Error("Value passed to 'css' function must be a 'css' function result: "+o+". Use 'unsafeCSS' to pass non-literal values, but take care to ensure page security.")})(i)+s[n+1],s[0]);return new cr(e,s,mi)},Sn=(s,t)=>{if(qr)s.adoptedStyleSheets=t.map(e=>e instanceof CSSStyleSheet?e:e.styleSheet);else for(let e of t){let r=document.createElement("style"),i=Ur.litNonce;i!==void 0&&r.setAttribute("nonce",i),r.textContent=e.cssText,s.appendChild(r)}},ui=qr?s=>s:s=>s instanceof CSSStyleSheet?(t=>{let e="";for(let r of t.cssRules)e+=r.cssText;return Rn(e)})(s):s});var ud,hd,fd,gd,bd,yd,zr,En,vd,xd,mr,ur,Br,An,Oe,hr=m(()=>{hi();hi();({is:ud,defineProperty:hd,getOwnPropertyDescriptor:fd,getOwnPropertyNames:gd,getOwnPropertySymbols:bd,getPrototypeOf:yd}=Object),zr=globalThis,En=zr.trustedTypes,vd=En?En.emptyScript:"",xd=zr.reactiveElementPolyfillSupport,mr=(s,t)=>s,ur={toAttribute(s,t){switch(t){case Boolean:s=s?vd:null;break;case Object:case Array:s=s==null?s:JSON.stringify(s)}return s},fromAttribute(s,t){let e=s;switch(t){case Boolean:e=s!==null;break;case Number:e=s===null?null:Number(s);break;case Object:case Array:try{e=JSON.parse(s)}catch{e=null}}return e}},Br=(s,t)=>!ud(s,t),An={attribute:!0,type:String,converter:ur,reflect:!1,useDefault:!1,hasChanged:Br};Symbol.metadata??=Symbol("metadata"),zr.litPropertyMetadata??=new WeakMap;Oe=class extends HTMLElement{static addInitializer(t){this._$Ei(),(this.l??=[]).push(t)}static get observedAttributes(){return this.finalize(),this._$Eh&&[...this._$Eh.keys()]}static createProperty(t,e=An){if(e.state&&(e.attribute=!1),this._$Ei(),this.prototype.hasOwnProperty(t)&&((e=Object.create(e)).wrapped=!0),this.elementProperties.set(t,e),!e.noAccessor){let r=Symbol(),i=this.getPropertyDescriptor(t,r,e);i!==void 0&&hd(this.prototype,t,i)}}static getPropertyDescriptor(t,e,r){let{get:i,set:n}=fd(this.prototype,t)??{get(){return this[e]},set(o){this[e]=o}};return{get:i,set(o){let l=i?.call(this);n?.call(this,o),this.requestUpdate(t,l,r)},configurable:!0,enumerable:!0}}static getPropertyOptions(t){return this.elementProperties.get(t)??An}static _$Ei(){if(this.hasOwnProperty(mr("elementProperties")))return;let t=yd(this);t.finalize(),t.l!==void 0&&(this.l=[...t.l]),this.elementProperties=new Map(t.elementProperties)}static finalize(){if(this.hasOwnProperty(mr("finalized")))return;if(this.finalized=!0,this._$Ei(),this.hasOwnProperty(mr("properties"))){let e=this.properties,r=[...gd(e),...bd(e)];for(let i of r)this.createProperty(i,e[i])}let t=this[Symbol.metadata];if(t!==null){let e=litPropertyMetadata.get(t);if(e!==void 0)for(let[r,i]of e)this.elementProperties.set(r,i)}this._$Eh=new Map;for(let[e,r]of this.elementProperties){let i=this._$Eu(e,r);i!==void 0&&this._$Eh.set(i,e)}this.elementStyles=this.finalizeStyles(this.styles)}static finalizeStyles(t){let e=[];if(Array.isArray(t)){let r=new Set(t.flat(1/0).reverse());for(let i of r)e.unshift(ui(i))}else t!==void 0&&e.push(ui(t));return e}static _$Eu(t,e){let r=e.attribute;return r===!1?void 0:typeof r=="string"?r:typeof t=="string"?t.toLowerCase():void 0}constructor(){super(),this._$Ep=void 0,this.isUpdatePending=!1,this.hasUpdated=!1,this._$Em=null,this._$Ev()}_$Ev(){this._$ES=new Promise(t=>this.enableUpdating=t),this._$AL=new Map,this._$E_(),this.requestUpdate(),this.constructor.l?.forEach(t=>t(this))}addController(t){(this._$EO??=new Set).add(t),this.renderRoot!==void 0&&this.isConnected&&t.hostConnected?.()}removeController(t){this._$EO?.delete(t)}_$E_(){let t=new Map,e=this.constructor.elementProperties;for(let r of e.keys())this.hasOwnProperty(r)&&(t.set(r,this[r]),delete this[r]);t.size>0&&(this._$Ep=t)}createRenderRoot(){let t=this.shadowRoot??this.attachShadow(this.constructor.shadowRootOptions);return Sn(t,this.constructor.elementStyles),t}connectedCallback(){this.renderRoot??=this.createRenderRoot(),this.enableUpdating(!0),this._$EO?.forEach(t=>t.hostConnected?.())}enableUpdating(t){}disconnectedCallback(){this._$EO?.forEach(t=>t.hostDisconnected?.())}attributeChangedCallback(t,e,r){this._$AK(t,r)}_$ET(t,e){let r=this.constructor.elementProperties.get(t),i=this.constructor._$Eu(t,r);if(i!==void 0&&r.reflect===!0){let n=(r.converter?.toAttribute!==void 0?r.converter:ur).toAttribute(e,r.type);this._$Em=t,n==null?this.removeAttribute(i):this.setAttribute(i,n),this._$Em=null}}_$AK(t,e){let r=this.constructor,i=r._$Eh.get(t);if(i!==void 0&&this._$Em!==i){let n=r.getPropertyOptions(i),o=typeof n.converter=="function"?{fromAttribute:n.converter}:n.converter?.fromAttribute!==void 0?n.converter:ur;this._$Em=i;let l=o.fromAttribute(e,n.type);this[i]=l??this._$Ej?.get(i)??l,this._$Em=null}}requestUpdate(t,e,r,i=!1,n){if(t!==void 0){let o=this.constructor;if(i===!1&&(n=this[t]),r??=o.getPropertyOptions(t),!((r.hasChanged??Br)(n,e)||r.useDefault&&r.reflect&&n===this._$Ej?.get(t)&&!this.hasAttribute(o._$Eu(t,r))))return;this.C(t,e,r)}this.isUpdatePending===!1&&(this._$ES=this._$EP())}C(t,e,{useDefault:r,reflect:i,wrapped:n},o){r&&!(this._$Ej??=new Map).has(t)&&(this._$Ej.set(t,o??e??this[t]),n!==!0||o!==void 0)||(this._$AL.has(t)||(this.hasUpdated||r||(e=void 0),this._$AL.set(t,e)),i===!0&&this._$Em!==t&&(this._$Eq??=new Set).add(t))}async _$EP(){this.isUpdatePending=!0;try{await this._$ES}catch(e){Promise.reject(e)}let t=this.scheduleUpdate();return t!=null&&await t,!this.isUpdatePending}scheduleUpdate(){return this.performUpdate()}performUpdate(){if(!this.isUpdatePending)return;if(!this.hasUpdated){if(this.renderRoot??=this.createRenderRoot(),this._$Ep){for(let[i,n]of this._$Ep)this[i]=n;this._$Ep=void 0}let r=this.constructor.elementProperties;if(r.size>0)for(let[i,n]of r){let{wrapped:o}=n,l=this[i];o!==!0||this._$AL.has(i)||l===void 0||this.C(i,void 0,n,l)}}let t=!1,e=this._$AL;try{t=this.shouldUpdate(e),t?(this.willUpdate(e),this._$EO?.forEach(r=>r.hostUpdate?.()),this.update(e)):this._$EM()}catch(r){throw t=!1,this._$EM(),r}t&&this._$AE(e)}willUpdate(t){}_$AE(t){this._$EO?.forEach(e=>e.hostUpdated?.()),this.hasUpdated||(this.hasUpdated=!0,this.firstUpdated(t)),this.updated(t)}_$EM(){this._$AL=new Map,this.isUpdatePending=!1}get updateComplete(){return this.getUpdateComplete()}getUpdateComplete(){return this._$ES}shouldUpdate(t){return!0}update(t){this._$Eq&&=this._$Eq.forEach(e=>this._$ET(e,this[e])),this._$EM()}updated(t){}firstUpdated(t){}};Oe.elementStyles=[],Oe.shadowRootOptions={mode:"open"},Oe[mr("elementProperties")]=new Map,Oe[mr("finalized")]=new Map,xd?.({ReactiveElement:Oe}),(zr.reactiveElementVersions??=[]).push("2.1.2")});function Un(s,t){if(!vi(s)||!s.hasOwnProperty("raw"))throw Error("invalid template strings array");return Pn!==void 0?Pn.createHTML(t):t}function at(s,t,e=s,r){if(t===de)return t;let i=r!==void 0?e._$Co?.[r]:e._$Cl,n=br(t)?void 0:t._$litDirective$;return i?.constructor!==n&&(i?._$AO?.(!1),n===void 0?i=void 0:(i=new n(s),i._$AT(s,e,r)),r!==void 0?(e._$Co??=[])[r]=i:e._$Cl=i),i!==void 0&&(t=at(s,i._$AS(s,t.values),i,r)),t}var gi,Cn,jr,Pn,bi,De,yi,$d,ot,gr,br,vi,In,fi,fr,Mn,On,it,Dn,Hn,Fn,xi,a,He,Nn,de,p,Ln,nt,qn,yr,Wr,Ft,lt,Gr,Yr,Vr,Kr,zn,wd,Bn,_e=m(()=>{gi=globalThis,Cn=s=>s,jr=gi.trustedTypes,Pn=jr?jr.createPolicy("lit-html",{createHTML:s=>s}):void 0,bi="$lit$",De=`lit$${Math.random().toFixed(9).slice(2)}$`,yi="?"+De,$d=`<${yi}>`,ot=document,gr=()=>ot.createComment(""),br=s=>s===null||typeof s!="object"&&typeof s!="function",vi=Array.isArray,In=s=>vi(s)||typeof s?.[Symbol.iterator]=="function",fi=`[ 	
\f\r]`,fr=/<(?:(!--|\/[^a-zA-Z])|(\/?[a-zA-Z][^>\s]*)|(\/?$))/g,Mn=/-->/g,On=/>/g,it=RegExp(`>|${fi}(?:([^\\s"'>=/]+)(${fi}*=${fi}*(?:[^ 	
\f\r"'\`<>=]|("|')|))|$)`,"g"),Dn=/'/g,Hn=/"/g,Fn=/^(?:script|style|textarea|title)$/i,xi=s=>(t,...e)=>({_$litType$:s,strings:t,values:e}),a=xi(1),He=xi(2),Nn=xi(3),de=Symbol.for("lit-noChange"),p=Symbol.for("lit-nothing"),Ln=new WeakMap,nt=ot.createTreeWalker(ot,129);qn=(s,t)=>{let e=s.length-1,r=[],i,n=t===2?"<svg>":t===3?"<math>":"",o=fr;for(let l=0;l<e;l++){let d=s[l],u,g,v=-1,A=0;for(;A<d.length&&(o.lastIndex=A,g=o.exec(d),g!==null);)A=o.lastIndex,o===fr?g[1]==="!--"?o=Mn:g[1]!==void 0?o=On:g[2]!==void 0?(Fn.test(g[2])&&(i=RegExp("</"+g[2],"g")),o=it):g[3]!==void 0&&(o=it):o===it?g[0]===">"?(o=i??fr,v=-1):g[1]===void 0?v=-2:(v=o.lastIndex-g[2].length,u=g[1],o=g[3]===void 0?it:g[3]==='"'?Hn:Dn):o===Hn||o===Dn?o=it:o===Mn||o===On?o=fr:(o=it,i=void 0);let C=o===it&&s[l+1].startsWith("/>")?" ":"";n+=o===fr?d+$d:v>=0?(r.push(u),d.slice(0,v)+bi+d.slice(v)+De+C):d+De+(v===-2?l:C)}return[Un(s,n+(s[e]||"<?>")+(t===2?"</svg>":t===3?"</math>":"")),r]},yr=class s{constructor({strings:t,_$litType$:e},r){let i;this.parts=[];let n=0,o=0,l=t.length-1,d=this.parts,[u,g]=qn(t,e);if(this.el=s.createElement(u,r),nt.currentNode=this.el.content,e===2||e===3){let v=this.el.content.firstChild;v.replaceWith(...v.childNodes)}for(;(i=nt.nextNode())!==null&&d.length<l;){if(i.nodeType===1){if(i.hasAttributes())for(let v of i.getAttributeNames())if(v.endsWith(bi)){let A=g[o++],C=i.getAttribute(v).split(De),L=/([.?@])?(.*)/.exec(A);d.push({type:1,index:n,name:L[2],strings:C,ctor:L[1]==="."?Gr:L[1]==="?"?Yr:L[1]==="@"?Vr:lt}),i.removeAttribute(v)}else v.startsWith(De)&&(d.push({type:6,index:n}),i.removeAttribute(v));if(Fn.test(i.tagName)){let v=i.textContent.split(De),A=v.length-1;if(A>0){i.textContent=jr?jr.emptyScript:"";for(let C=0;C<A;C++)i.append(v[C],gr()),nt.nextNode(),d.push({type:2,index:++n});i.append(v[A],gr())}}}else if(i.nodeType===8)if(i.data===yi)d.push({type:2,index:n});else{let v=-1;for(;(v=i.data.indexOf(De,v+1))!==-1;)d.push({type:7,index:n}),v+=De.length-1}n++}}static createElement(t,e){let r=ot.createElement("template");return r.innerHTML=t,r}};Wr=class{constructor(t,e){this._$AV=[],this._$AN=void 0,this._$AD=t,this._$AM=e}get parentNode(){return this._$AM.parentNode}get _$AU(){return this._$AM._$AU}u(t){let{el:{content:e},parts:r}=this._$AD,i=(t?.creationScope??ot).importNode(e,!0);nt.currentNode=i;let n=nt.nextNode(),o=0,l=0,d=r[0];for(;d!==void 0;){if(o===d.index){let u;d.type===2?u=new Ft(n,n.nextSibling,this,t):d.type===1?u=new d.ctor(n,d.name,d.strings,this,t):d.type===6&&(u=new Kr(n,this,t)),this._$AV.push(u),d=r[++l]}o!==d?.index&&(n=nt.nextNode(),o++)}return nt.currentNode=ot,i}p(t){let e=0;for(let r of this._$AV)r!==void 0&&(r.strings!==void 0?(r._$AI(t,r,e),e+=r.strings.length-2):r._$AI(t[e])),e++}},Ft=class s{get _$AU(){return this._$AM?._$AU??this._$Cv}constructor(t,e,r,i){this.type=2,this._$AH=p,this._$AN=void 0,this._$AA=t,this._$AB=e,this._$AM=r,this.options=i,this._$Cv=i?.isConnected??!0}get parentNode(){let t=this._$AA.parentNode,e=this._$AM;return e!==void 0&&t?.nodeType===11&&(t=e.parentNode),t}get startNode(){return this._$AA}get endNode(){return this._$AB}_$AI(t,e=this){t=at(this,t,e),br(t)?t===p||t==null||t===""?(this._$AH!==p&&this._$AR(),this._$AH=p):t!==this._$AH&&t!==de&&this._(t):t._$litType$!==void 0?this.$(t):t.nodeType!==void 0?this.T(t):In(t)?this.k(t):this._(t)}O(t){return this._$AA.parentNode.insertBefore(t,this._$AB)}T(t){this._$AH!==t&&(this._$AR(),this._$AH=this.O(t))}_(t){this._$AH!==p&&br(this._$AH)?this._$AA.nextSibling.data=t:this.T(ot.createTextNode(t)),this._$AH=t}$(t){let{values:e,_$litType$:r}=t,i=typeof r=="number"?this._$AC(t):(r.el===void 0&&(r.el=yr.createElement(Un(r.h,r.h[0]),this.options)),r);if(this._$AH?._$AD===i)this._$AH.p(e);else{let n=new Wr(i,this),o=n.u(this.options);n.p(e),this.T(o),this._$AH=n}}_$AC(t){let e=Ln.get(t.strings);return e===void 0&&Ln.set(t.strings,e=new yr(t)),e}k(t){vi(this._$AH)||(this._$AH=[],this._$AR());let e=this._$AH,r,i=0;for(let n of t)i===e.length?e.push(r=new s(this.O(gr()),this.O(gr()),this,this.options)):r=e[i],r._$AI(n),i++;i<e.length&&(this._$AR(r&&r._$AB.nextSibling,i),e.length=i)}_$AR(t=this._$AA.nextSibling,e){for(this._$AP?.(!1,!0,e);t!==this._$AB;){let r=Cn(t).nextSibling;Cn(t).remove(),t=r}}setConnected(t){this._$AM===void 0&&(this._$Cv=t,this._$AP?.(t))}},lt=class{get tagName(){return this.element.tagName}get _$AU(){return this._$AM._$AU}constructor(t,e,r,i,n){this.type=1,this._$AH=p,this._$AN=void 0,this.element=t,this.name=e,this._$AM=i,this.options=n,r.length>2||r[0]!==""||r[1]!==""?(this._$AH=Array(r.length-1).fill(new String),this.strings=r):this._$AH=p}_$AI(t,e=this,r,i){let n=this.strings,o=!1;if(n===void 0)t=at(this,t,e,0),o=!br(t)||t!==this._$AH&&t!==de,o&&(this._$AH=t);else{let l=t,d,u;for(t=n[0],d=0;d<n.length-1;d++)u=at(this,l[r+d],e,d),u===de&&(u=this._$AH[d]),o||=!br(u)||u!==this._$AH[d],u===p?t=p:t!==p&&(t+=(u??"")+n[d+1]),this._$AH[d]=u}o&&!i&&this.j(t)}j(t){t===p?this.element.removeAttribute(this.name):this.element.setAttribute(this.name,t??"")}},Gr=class extends lt{constructor(){super(...arguments),this.type=3}j(t){this.element[this.name]=t===p?void 0:t}},Yr=class extends lt{constructor(){super(...arguments),this.type=4}j(t){this.element.toggleAttribute(this.name,!!t&&t!==p)}},Vr=class extends lt{constructor(t,e,r,i,n){super(t,e,r,i,n),this.type=5}_$AI(t,e=this){if((t=at(this,t,e,0)??p)===de)return;let r=this._$AH,i=t===p&&r!==p||t.capture!==r.capture||t.once!==r.once||t.passive!==r.passive,n=t!==p&&(r===p||i);i&&this.element.removeEventListener(this.name,this,r),n&&this.element.addEventListener(this.name,this,t),this._$AH=t}handleEvent(t){typeof this._$AH=="function"?this._$AH.call(this.options?.host??this.element,t):this._$AH.handleEvent(t)}},Kr=class{constructor(t,e,r){this.element=t,this.type=6,this._$AN=void 0,this._$AM=e,this.options=r}get _$AU(){return this._$AM._$AU}_$AI(t){at(this,t)}},zn={M:bi,P:De,A:yi,C:1,L:qn,R:Wr,D:In,V:at,I:Ft,H:lt,N:Yr,U:Vr,B:Gr,F:Kr},wd=gi.litHtmlPolyfillSupport;wd?.(yr,Ft),(gi.litHtmlVersions??=[]).push("3.3.3");Bn=(s,t,e)=>{let r=e?.renderBefore??t,i=r._$litPart$;if(i===void 0){let n=e?.renderBefore??null;r._$litPart$=i=new Ft(t.insertBefore(gr(),n),n,void 0,e??{})}return i._$AI(s),i}});var $i,J,kd,jn=m(()=>{hr();hr();_e();_e();$i=globalThis,J=class extends Oe{constructor(){super(...arguments),this.renderOptions={host:this},this._$Do=void 0}createRenderRoot(){let t=super.createRenderRoot();return this.renderOptions.renderBefore??=t.firstChild,t}update(t){let e=this.render();this.hasUpdated||(this.renderOptions.isConnected=this.isConnected),super.update(t),this._$Do=Bn(e,this.renderRoot,this.renderOptions)}connectedCallback(){super.connectedCallback(),this._$Do?.setConnected(!0)}disconnectedCallback(){super.disconnectedCallback(),this._$Do?.setConnected(!1)}render(){return de}};J._$litElement$=!0,J.finalized=!0,$i.litElementHydrateSupport?.({LitElement:J});kd=$i.litElementPolyfillSupport;kd?.({LitElement:J});($i.litElementVersions??=[]).push("4.2.2")});var Wn=m(()=>{});var $=m(()=>{hr();_e();jn();Wn()});var h,Gn=m(()=>{h=s=>(t,e)=>{e!==void 0?e.addInitializer(()=>{customElements.define(s,t)}):customElements.define(s,t)}});function b(s){return(t,e)=>typeof e=="object"?_d(s,t,e):((r,i,n)=>{let o=i.hasOwnProperty(n);return i.constructor.createProperty(n,r),o?Object.getOwnPropertyDescriptor(i,n):void 0})(s,t,e)}var Td,_d,wi=m(()=>{hr();Td={attribute:!0,type:String,converter:ur,reflect:!1,hasChanged:Br},_d=(s=Td,t,e)=>{let{kind:r,metadata:i}=e,n=globalThis.litPropertyMetadata.get(i);if(n===void 0&&globalThis.litPropertyMetadata.set(i,n=new Map),r==="setter"&&((s=Object.create(s)).wrapped=!0),n.set(e.name,s),r==="accessor"){let{name:o}=e;return{set(l){let d=t.get.call(this);t.set.call(this,l),this.requestUpdate(o,d,s,!0,l)},init(l){return l!==void 0&&this.C(o,void 0,s,l),l}}}if(r==="setter"){let{name:o}=e;return function(l){let d=this[o];t.call(this,l),this.requestUpdate(o,d,s,!0,l)}}throw Error("Unsupported decorator location: "+r)}});function M(s){return b({...s,state:!0,attribute:!1})}var Yn=m(()=>{wi();});var Vn=m(()=>{});var dt,Nt=m(()=>{dt=(s,t,e)=>(e.configurable=!0,e.enumerable=!0,Reflect.decorate&&typeof t!="object"&&Object.defineProperty(s,t,e),e)});function Zr(s,t){return(e,r,i)=>{let n=o=>o.renderRoot?.querySelector(s)??null;if(t){let{get:o,set:l}=typeof r=="object"?e:i??(()=>{let d=Symbol();return{get(){return this[d]},set(u){this[d]=u}}})();return dt(e,r,{get(){let d=o.call(this);return d===void 0&&(d=n(this),(d!==null||this.hasUpdated)&&l.call(this,d)),d}})}return dt(e,r,{get(){return n(this)}})}}var Kn=m(()=>{Nt();});var Zn=m(()=>{Nt();});var Qn=m(()=>{Nt();});var Xn=m(()=>{Nt();});var Jn=m(()=>{Nt();});var S=m(()=>{Gn();wi();Yn();Vn();Kn();Zn();Qn();Xn();Jn()});function Qr(s){(window.customCards??=[]).push({...s,preview:!0})}var ki=m(()=>{"use strict"});function X(s,t,e=`${t}s`){return`${s} ${s===1?t:e}`}var w,Le,U=m(()=>{"use strict";w={loading:"Loading\u2026",waiting:"Waiting for brAIn",waitingDetail:"This fills in by itself once brAIn is running. If it does not, check brAIn under Settings, Devices & services.",adminOnly:"Only administrators can see this",adminOnlyDetail:"brAIn shows who does what at home, and can change automations.",failed:"brAIn could not load this",retry:"Try again",noAnswer:"Home Assistant did not answer. Check the connection, then try again.",copy:"Copy",copied:"Copied",copyByHand:"Selected. Copy it with your keyboard or menu.",dismiss:"Dismiss",undo:"Undo",earlier:s=>`${s} earlier`,cancel:"Cancel",starting:"Waiting for Home Assistant to start",reading:"Reading your history",unloaded:"brAIn is not running",unloadedDetail:"Check brAIn under Settings, Devices & services.",lookAgain:"Look again",lastLooked:s=>`Last looked ${s}`,more:s=>`${s} more in brAIn`,ago:s=>`${s} ago`,justNow:"just now",updated:"brAIn has been updated.",reload:"Reload the page",gaps:s=>`Times brAIn could not see (${s})`,gap:(s,t)=>`${s} to ${t}`,tokens:s=>`${s} tokens`,all:"All",pages:"Pages",newer:"Newer",older:"Older",range:(s,t,e)=>`${s} to ${t} of ${e}`},Le={title:"Title",hideWhenEmpty:"Hide when there is nothing to answer",unknown:(s,t)=>`Unknown option "${s}". The options are: ${t.join(", ")}.`,bad:(s,t)=>`The option "${s}" must be ${t}.`,text:"text",flag:"true or false",count:"a whole number, 1 or more",oneOf:s=>`one of ${s.join(", ")}`}});function Ti(s){return{label:s,expected:Le.flag,accepts:t=>typeof t=="boolean",selector:{boolean:{}}}}function Xr(s){return{label:s,expected:Le.count,accepts:t=>Number.isInteger(t)&&Number(t)>=1,selector:{number:{min:1,mode:"box"}}}}function eo(s,t){let e=Object.entries(t).map(([r,i])=>({value:r,label:i}));return{label:s,expected:Le.oneOf(Object.keys(t)),accepts:r=>typeof r=="string"&&Object.hasOwn(t,r),selector:{select:{mode:"dropdown",options:e}}}}function Jr(s){let t=new Map(Object.entries({title:Rd,...s,hide_when_empty:Ti(Le.hideWhenEmpty)}));return{schema:[...t].map(([e,{selector:r}])=>({name:e,selector:r})),computeLabel:({name:e})=>t.get(e)?.label,assertConfig:e=>{for(let[r,i]of Object.entries(e)){if(Sd.includes(r)||i===void 0)continue;let n=t.get(r);if(!n)throw new Error(Le.unknown(r,[...t.keys()]));if(!n.accepts(i))throw new Error(Le.bad(r,n.expected))}}}}var Rd,Sd,_i=m(()=>{"use strict";U();Rd={label:Le.title,expected:Le.text,accepts:s=>typeof s=="string",selector:{text:{}}},Sd=["type","grid_options","layout_options","view_layout","visibility","disabled","card_mod","uix"]});function to(s,t){return Ed.some(e=>s?.[e]!==t?.[e])}function I(s,t,e){s.dispatchEvent(new CustomEvent(t,{detail:e,bubbles:!0,composed:!0}))}var es,Ed,pe=m(()=>{"use strict";es="/config/integrations/integration/brain",Ed=["connection","config","locale","user","panels","dockedSidebar","kioskMode"]});function rs(){ts===void 0&&($r(),ts=requestAnimationFrame(()=>{$r(),ts=void 0}))}function $r(){let s=pt,t=new Map;pt=new Map;for(let r of vr)for(let i of r.shadowRoot?.querySelectorAll(Ad)??[]){if(i.checkVisibility?.()===!1)continue;let n=i.getBoundingClientRect(),{left:o,top:l}=so(i,t),d=i.getAttribute("aria-label")??i.textContent;pt.set(i,{box:n,depth:n.top+l,scrolledLeft:o,words:d})}let e=[...s].filter(([r])=>!pt.has(r)).map(([,{box:r}])=>r);for(let[r,i]of pt){let n=s.get(r);(!n||Cd(n,i)||e.some(o=>io(o,i.box)))&&no(r)}}function Cd(s,t){let e=(n,o)=>Math.abs(n-o)>3,r=e(s.box.top,t.box.top)||e(s.box.left,t.box.left),i=e(s.depth,t.depth)||e(s.box.left+s.scrolledLeft,t.box.left+t.scrolledLeft);return s.words!==t.words||r&&(i||ts!==void 0)}function so(s,t){let e=s.assignedSlot??s.parentElement??s.parentNode.host;if(!e)return{left:0,top:0};let r=t.get(e);if(!r){let{left:i,top:n}=so(e,t);r={left:i+e.scrollLeft,top:n+e.scrollTop},t.set(e,r)}return r}function io(s,t){return s.left<t.right&&t.left<s.right&&s.top<t.bottom&&t.top<s.bottom}function no(s){window.clearTimeout(xr.get(s)),s.toggleAttribute(ro,!0);let t=()=>{xr.delete(s),s.removeAttribute(ro)};xr.set(s,window.setTimeout(t,600))}function Pd({clientX:s,clientY:t}){$r();let e=new DOMRect(s,t);for(let r of xr.keys()){let i=pt.get(r)?.box;i&&io(i,e)&&no(r)}}function Md(s){$r(),s.detail&&s.composedPath().some(t=>xr.has(t))&&oo(s),rs()}function Od(s){let[t]=s.composedPath();s.repeat&&s.key==="Enter"&&!(t instanceof HTMLTextAreaElement)&&oo(s)}function oo(s){s.preventDefault(),s.stopImmediatePropagation()}function Si(s,t){let e=r=>{r.composedPath().some(i=>vr.has(i))&&t(r)};window.addEventListener(s,e,{capture:!0})}var Ad,ro,vr,xr,pt,Ri,ts,Ut,ss=m(()=>{"use strict";Ad="button:not(.chip), a, summary, label:has([type=checkbox])",ro="data-unsettled",vr=new Set,xr=new Map,pt=new Map,Ut=class{constructor(t){this.host=t;t.addController(this)}hostConnected(){vr.add(this.host),Ri??=window.setInterval(()=>document.hidden||$r(),200)}hostUpdate(){rs()}hostDisconnected(){vr.delete(this.host),!vr.size&&(window.clearInterval(Ri),Ri=void 0,pt.clear())}};Si("pointerdown",Pd);Si("click",Md);Si("keydown",Od)});function lo(s){let t=Date.now()-Date.parse(s),e=Ld.find(([,r])=>t>=r);return e?w.ago(X(Math.floor(t/e[1]),e[0])):w.justNow}function wr(s,t){return new Date(Date.parse(s)+t*ze).toISOString().slice(0,10)}function Ai(s,t){let e=JSON.stringify([s,t]),r=ao.get(e)??new Intl.DateTimeFormat(s,t);return ao.set(e,r),r}var Dd,Ei,Hd,ze,Ld,ao,qe,ct=m(()=>{"use strict";U();Dd={hour:"numeric"},Ei={day:"numeric",month:"short"},Hd={year:"numeric",month:"2-digit",day:"2-digit",hour:"2-digit",minute:"2-digit",hourCycle:"h23"},ze=864e5,Ld=[["day",ze],["hour",36e5],["minute",6e4]];ao=new Map,qe=class{constructor(t,e="24"){this.hass=t;this.hours=e}number(t){return t.toLocaleString(this.hass.locale.language)}percent(t){return t.toLocaleString(this.hass.locale.language,{style:"percent"})}time(t,e){return this.format(new Date(t),{...this.clockStyle,second:e})}dateTime(t){return this.format(new Date(t),{...Ei,...this.clockStyle})}day(t,e){return this.format(new Date(`${t}T00:00Z`),{...Ei,weekday:e,timeZone:"UTC"})}date(t){return this.format(new Date(`${t}T00:00Z`),{...Ei,year:"numeric",timeZone:"UTC"})}clock(t,e=0){let r=new Date(Date.parse(`2000-01-01T${t}Z`)+e*6e4);return this.format(r,{...this.clockStyle,timeZone:"UTC"})}place(t){let e=Ai("en",{...Hd,timeZone:this.hass.config.time_zone}),{year:r,month:i,day:n,hour:o,minute:l}=Object.fromEntries(e.formatToParts(new Date(t)).map(({type:d,value:u})=>[d,u]));return{date:`${r}-${i}-${n}`,minute:Number(o)*60+Number(l)}}get clockStyle(){let{language:t,time_format:e}=this.hass.locale,r=this.hours==="profile"?e:this.hours,i=Ai(r==="system"?void 0:t,Dd);return r==="12"||r!=="24"&&i.resolvedOptions().hour12?{hour:"numeric",minute:"2-digit",hourCycle:"h12"}:{hour:"2-digit",minute:"2-digit",hourCycle:"h23"}}format(t,e){let{locale:r,config:i}=this.hass;return Ai(r.language,{timeZone:i.time_zone,...e}).format(t)}}});var E,z=m(()=>{"use strict";$();S();pe();ss();ct();E=class extends J{constructor(){super(),new Ut(this)}get formats(){return new qe(this.hass)}shouldUpdate(){return this.hass!==void 0}async focusOn(t){await this.updateComplete,this.renderRoot.querySelector(t)?.focus()}};c([b({attribute:!1,hasChanged:to})],E.prototype,"hass",2)});function x({label:s,onClick:t,look:e,name:r,id:i,busy:n,disabled:o}){let l=!n&&!o;return a`<button
    type="button"
    id=${i??p}
    class="button ${e??"plain"}"
    aria-label=${r??p}
    aria-disabled=${!l}
    @click=${()=>l&&t()}
  >
    ${n?a`<span class="spinner"></span>`:p}${s}
  </button>`}function mt(s,t,e,r=!1){return a`<button
    type="button"
    class="button icon"
    aria-label=${t}
    aria-disabled=${r}
    @click=${()=>r||e()}
  >
    <ha-icon .icon=${s}></ha-icon>
  </button>`}function H(s,t){return a`<span class="pill ${t??""}">${s}</span>`}function N(s,t,e=!1){return a`<details ?open=${e}>
    <summary><ha-icon icon="mdi:chevron-right"></ha-icon>${s}</summary>
    ${t}
  </details>`}function Re(s){return a`<dl class="figures">
    ${s.map(([t,e])=>a`<div>
          <dt class="secondary small">${t}</dt>
          <dd>${e}</dd>
        </div>`)}
  </dl>`}function is(s,t){let e=Math.round(Math.min(Math.max(t,0),1)*100);return a`<div class="progress" role="progressbar" aria-label=${s} aria-valuenow=${e}>
    <div style="width: ${e}%"></div>
  </div>`}var po,P=m(()=>{"use strict";$();po=f`
  .button {
    display: inline-flex;
    flex: none;
    align-items: center;
    justify-content: center;
    gap: 8px;
    min-height: 40px;
    padding: 0 16px;
    border: 1px solid transparent;
    border-radius: var(--ha-button-border-radius, 20px);
    background: none;
    color: var(--accent);
    font: inherit;
    font-weight: 500;
    text-decoration: none;
    cursor: pointer;
    transition: box-shadow 0.15s;
  }
  .button:hover {
    box-shadow: inset 0 0 0 40px color-mix(in srgb, currentColor 10%, transparent);
  }
  .button.plain {
    padding: 0 12px;
  }
  .button.filled {
    background: color-mix(in srgb, var(--primary-color) 80%, #000);
    color: var(--ha-color-on-primary-loud, var(--text-primary-color));
  }
  .button.tonal {
    background: var(--ha-color-fill-primary-normal-resting, var(--quiet-fill));
  }
  .button.icon {
    width: 40px;
    padding: 0;
    color: inherit;
  }
  .button[aria-disabled="true"] {
    opacity: 0.6;
    box-shadow: none;
    cursor: default;
  }
  .spinner {
    display: inline-block;
    width: 1.1em;
    height: 1.1em;
    border: 2px solid;
    border-right-color: transparent;
    border-radius: 50%;
    animation: spin 0.9s linear infinite;
  }
  @keyframes spin {
    to {
      rotate: 1turn;
    }
  }
  .pill {
    flex: none;
    padding: 2px 10px;
    border-radius: 12px;
    background: color-mix(in srgb, var(--tone) 18%, transparent);
    font-size: var(--ha-font-size-s, 12px);
    font-weight: 500;
    --tone: var(--secondary-text-color);
  }
  .pill.accent {
    --tone: var(--primary-color);
  }
  .pill.good {
    --tone: var(--success-color);
  }
  .pill.warning {
    --tone: var(--warning-color);
  }
  .pill.bad {
    --tone: var(--error-color);
  }
  summary {
    display: flex;
    align-items: center;
    gap: 4px;
    width: fit-content;
    min-height: 36px;
    padding-inline-end: 8px;
    border-radius: 8px;
    color: var(--secondary-text-color);
    font-weight: 500;
    list-style: none;
    cursor: pointer;
    --mdc-icon-size: 20px;
  }
  summary::-webkit-details-marker {
    display: none;
  }
  summary ha-icon {
    display: flex;
    transition: rotate 0.15s;
  }
  details[open] > summary ha-icon {
    rotate: 90deg;
  }
  .figures {
    display: grid;
    grid-auto-columns: 1fr;
    grid-auto-flow: column;
    gap: 8px;
  }
  .figures div {
    display: grid;
    align-content: space-between;
    padding: 8px 12px;
    border-radius: 8px;
    background: var(--quiet-fill);
  }
  .figures dd {
    font-size: var(--ha-font-size-2xl, 24px);
    line-height: 1.3;
  }
  .progress {
    width: 100%;
    height: 6px;
    overflow: hidden;
    border-radius: 3px;
    background: var(--divider-color);
  }
  .progress div {
    height: 100%;
    background: var(--primary-color);
    transition: width 0.3s;
  }
`});function ns(s){let t=s.panels.brain?.config?._panel_custom?.module_url;return!t||import.meta.url.endsWith(t)?p:a`<div class="alert" role="status">
    <ha-icon icon="mdi:update"></ha-icon><span>${w.updated}</span>
    ${x({label:w.reload,onClick:()=>location.reload()})}
  </div>`}var Ci=m(()=>{"use strict";$();P();U()});var Id,T,F=m(()=>{"use strict";$();P();Id=f`
  :host {
    display: block;
    color: var(--primary-text-color);
    line-height: 1.5;
    overflow-wrap: anywhere;
    /* The theme's own blue is too pale for small text, so it leans towards the text colour. */
    --accent: color-mix(in srgb, var(--primary-color) 65%, var(--primary-text-color));
    --quiet-fill: color-mix(in srgb, var(--primary-text-color) 5%, transparent);
    --hatch: repeating-linear-gradient(
      135deg,
      color-mix(in srgb, var(--secondary-text-color) 55%, transparent) 0 1px,
      transparent 1px 5px
    );
    --good: var(--ha-color-on-success-quiet, var(--success-color));
    --bad: var(--ha-color-on-danger-quiet, var(--error-color));
  }
  :host([hidden]) {
    display: none;
  }
  *,
  ::before,
  ::after {
    box-sizing: border-box;
  }
  h1,
  h2,
  h3,
  p,
  ul,
  dl,
  dd,
  figure {
    margin: 0;
    padding: 0;
  }
  ul {
    list-style: none;
  }
  h3 {
    font-size: var(--ha-font-size-l, 16px);
    font-weight: 500;
    line-height: 1.35;
  }
  a {
    color: var(--accent);
  }
  [data-unsettled] {
    pointer-events: none;
  }
  ha-icon {
    flex: none;
  }
  :focus-visible {
    outline: 2px solid var(--accent);
    outline-offset: 2px;
  }
  .secondary {
    color: var(--secondary-text-color);
  }
  .small {
    font-size: var(--ha-font-size-s, 12px);
  }
  .stack {
    display: flex;
    flex-direction: column;
    gap: 12px;
  }
  .inline {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 8px;
  }
  .spread {
    justify-content: space-between;
  }
  /* Gives a few words in a line of text room for a finger, and moves nothing. */
  .roomy {
    position: relative;
  }
  .roomy::after {
    position: absolute;
    inset: calc(50% - 20px) -8px;
    content: "";
  }
  .unseen-text {
    position: absolute;
    width: 1px;
    height: 1px;
    overflow: hidden;
    clip-path: inset(50%);
    white-space: nowrap;
  }
  .alert {
    display: flex;
    align-items: center;
    gap: 12px;
    padding: 8px 12px;
    border-radius: 8px;
    background: color-mix(in srgb, var(--tone) 12%, transparent);
    --tone: var(--info-color);
  }
  .alert.error {
    --tone: var(--error-color);
  }
  .alert ha-icon {
    color: var(--tone);
  }
  .alert span {
    flex: 1;
  }
  table {
    width: 100%;
    border-collapse: collapse;
  }
  th,
  td {
    padding: 6px 8px 6px 0;
    border-bottom: 1px solid var(--divider-color);
    font-weight: inherit;
    text-align: start;
  }
  .count {
    padding-inline: 8px 0;
    font-variant-numeric: tabular-nums;
    text-align: end;
    white-space: nowrap;
  }
  tbody tr:last-child > * {
    border: none;
  }
  thead th {
    color: var(--secondary-text-color);
    font-weight: 500;
  }
  @media (prefers-reduced-motion: reduce) {
    *,
    ::before,
    ::after {
      animation: none !important;
      transition: none !important;
    }
  }
`,T=[Id,po]});var xe,Be,Se,kr=m(()=>{xe={ATTRIBUTE:1,CHILD:2,PROPERTY:3,BOOLEAN_ATTRIBUTE:4,EVENT:5,ELEMENT:6},Be=s=>(...t)=>({_$litDirective$:s,values:t}),Se=class{constructor(t){}get _$AU(){return this._$AM._$AU}_$AT(t,e,r){this._$Ct=t,this._$AM=e,this._$Ci=r}_$AS(t,e){return this.update(t,e)}update(t,e){return this.render(...e)}}});var Fd,co,uo,mo,qt,je,Nd,zt,ho,os,as=m(()=>{_e();({I:Fd}=zn),co=s=>s,uo=s=>s.strings===void 0,mo=()=>document.createComment(""),qt=(s,t,e)=>{let r=s._$AA.parentNode,i=t===void 0?s._$AB:t._$AA;if(e===void 0){let n=r.insertBefore(mo(),i),o=r.insertBefore(mo(),i);e=new Fd(n,o,s,s.options)}else{let n=e._$AB.nextSibling,o=e._$AM,l=o!==s;if(l){let d;e._$AQ?.(s),e._$AM=s,e._$AP!==void 0&&(d=s._$AU)!==o._$AU&&e._$AP(d)}if(n!==i||l){let d=e._$AA;for(;d!==n;){let u=co(d).nextSibling;co(r).insertBefore(d,i),d=u}}}return e},je=(s,t,e=s)=>(s._$AI(t,e),s),Nd={},zt=(s,t=Nd)=>s._$AH=t,ho=s=>s._$AH,os=s=>{s._$AR(),s._$AA.remove()}});var fo,Q,go=m(()=>{_e();kr();as();fo=(s,t,e)=>{let r=new Map;for(let i=t;i<=e;i++)r.set(s[i],i);return r},Q=Be(class extends Se{constructor(s){if(super(s),s.type!==xe.CHILD)throw Error("repeat() can only be used in text expressions")}dt(s,t,e){let r;e===void 0?e=t:t!==void 0&&(r=t);let i=[],n=[],o=0;for(let l of s)i[o]=r?r(l,o):o,n[o]=e(l,o),o++;return{values:n,keys:i}}render(s,t,e){return this.dt(s,t,e).values}update(s,[t,e,r]){let i=ho(s),{values:n,keys:o}=this.dt(t,e,r);if(!Array.isArray(i))return this.ut=o,n;let l=this.ut??=[],d=[],u,g,v=0,A=i.length-1,C=0,L=n.length-1;for(;v<=A&&C<=L;)if(i[v]===null)v++;else if(i[A]===null)A--;else if(l[v]===o[C])d[C]=je(i[v],n[C]),v++,C++;else if(l[A]===o[L])d[L]=je(i[A],n[L]),A--,L--;else if(l[v]===o[L])d[L]=je(i[v],n[L]),qt(s,d[L+1],i[v]),v++,L--;else if(l[A]===o[C])d[C]=je(i[A],n[C]),qt(s,i[v],i[A]),A--,C++;else if(u===void 0&&(u=fo(o,C,L),g=fo(l,v,A)),u.has(l[v]))if(u.has(l[A])){let D=g.get(o[C]),Me=D!==void 0?i[D]:null;if(Me===null){let K=qt(s,i[v]);je(K,n[C]),d[C]=K}else d[C]=je(Me,n[C]),qt(s,i[v],Me),i[D]=null;C++}else os(i[A]),A--;else os(i[v]),v++;for(;C<=L;){let D=qt(s,d[L+1]);je(D,n[C]),d[C++]=D}for(;v<=A;){let D=i[v++];D!==null&&os(D)}return this.ut=o,zt(s,d),de}})});var Ie=m(()=>{go()});function Bt(s){let{code:t,message:e}=s??{};return typeof t=="string"&&typeof e=="string"?{code:t,message:e}:{code:"connection_lost",message:w.noAnswer}}var ls=m(()=>{"use strict";U()});function fe(s,t="mdi:information-outline"){return a`<div class="alert"><ha-icon .icon=${t}></ha-icon><span>${s}</span></div>`}function $e(s){return a`<div class="alert error" role="alert">
    <ha-icon icon="mdi:alert-circle-outline"></ha-icon><span>${s}</span>
  </div>`}var B,Z=m(()=>{"use strict";$();ls();B=class{constructor(t){this.host=t}async run(t,e){if(!this.running){this.running=t,this.failure=void 0,this.host.requestUpdate();try{await e()}catch(r){this.failure={...Bt(r),of:t}}finally{this.running=void 0,this.host.requestUpdate()}this.failure&&await this.revealFailure()}}async revealFailure(){await this.host.updateComplete,this.host.renderRoot.querySelector("[role=alert]")?.scrollIntoView({block:"nearest"})}renderFailure(){return this.failure?$e(this.failure.message):p}}});var ye,jt=m(()=>{"use strict";ye=class{constructor(t,e,r){this.host=t;this.rowSelector=e;this.fallback=r;t.addController(this)}hostUpdate(){let t=this.host.shadowRoot?.activeElement;this.held=t?{element:t,place:this.rows.findIndex(e=>e.contains(t))}:void 0}hostUpdated(){if(!this.held||this.host.shadowRoot?.activeElement)return;let{element:t,place:e}=this.held,{rows:r}=this;((t.isConnected?t:r[Math.min(Math.max(e,0),r.length-1)])??this.fallback())?.focus({preventScroll:!0})}get rows(){return[...this.host.renderRoot.querySelectorAll(this.rowSelector)]}}});function Mi(s){Tr=s;for(let t of Pi)t.requestUpdate()}function ie(s){Mi([...Tr.filter(t=>t.undo),s]),window.setTimeout(()=>Oi(s),s.undo?3e5:1e4)}function Oi(s){Mi(Tr.filter(t=>t!==s))}function Wt(s,t,e){Mi(Tr.filter(({undo:r})=>r?.id!==s)),ie({text:t,topic:e})}var Tr,Pi,We,be=m(()=>{"use strict";Tr=[],Pi=new Set;We=class{constructor(t){this.host=t;t.addController(this)}about(t){return Tr.filter(e=>!t||e.topic===t)}hostConnected(){Pi.add(this.host),this.host.requestUpdate()}hostDisconnected(){Pi.delete(this.host)}}});var ut,Di=m(()=>{"use strict";$();S();Ie();Z();P();z();jt();U();F();be();ut=class extends E{constructor(){super();this.unfolded=!1;this.toasts=new We(this);this.action=new B(this);new ye(this,".toast",()=>this.closest("[tabindex]"))}focusNewest(){return this.focusOn(".toast:last-of-type")}willUpdate(){this.toasts.about(this.topic).length<2&&(this.unfolded=!1)}render(){let e=this.toasts.about(this.topic),r=this.unfolded?[]:e.filter(({undo:i})=>i).slice(0,-1);return a`<div role="status" aria-atomic="false" class=${this.unfolded?"unfolded":""}>
      ${Q(e.filter(i=>!r.includes(i)),i=>i,i=>this.renderToast(i,i.undo?r.length:0))}
    </div>`}renderToast(e,r){let{text:i,undo:n,link:o}=e,{failure:l}=this.action;return a`<div class="toast inline" tabindex="-1" role="group" aria-label=${i}>
      <p>${i}</p>
      <div class="buttons">
        ${n?this.renderUndo(n,e.topic):p}
        ${o?a`<a class="button plain" href=${o.href}>${o.label}</a>`:p}
        ${r?x({label:w.earlier(r),onClick:()=>this.unfolded=!0}):p}
        ${mt("mdi:close",w.dismiss,()=>this.dismiss(e))}
      </div>
      ${l&&l.of===n?.id?this.action.renderFailure():p}
    </div>`}renderUndo({id:e,run:r},i){return x({label:w.undo,busy:this.action.running===e,onClick:()=>this.action.run(e,async()=>Wt(e,await r(this.hass),i))})}dismiss(e){(e.undo&&!this.unfolded?this.toasts.about(this.topic).filter(({undo:i})=>i):[e]).forEach(Oi)}};ut.styles=[T,f`
      :host {
        position: sticky;
        z-index: 1;
        bottom: calc(8px + var(--safe-area-inset-bottom, 0px));
      }
      .unfolded {
        max-height: 60dvh;
        overflow-y: auto;
      }
      .toast {
        gap: 0 8px;
        max-width: 640px;
        margin: 8px auto;
        padding: 4px;
        padding-inline-start: 16px;
        border-radius: 8px;
        background: var(--ha-color-neutral-20, #363636);
        box-shadow: 0 3px 8px rgb(0 0 0 / 30%);
        color: #fff;
      }
      .toast > * {
        --accent: var(--ha-color-primary-80, #b9e6fc);
      }
      p {
        flex: 1 1 200px;
        padding: 8px 0;
      }
      .buttons {
        display: flex;
        flex-wrap: wrap;
        justify-content: end;
        margin-inline-start: auto;
      }
      .alert {
        width: 100%;
        margin: 0 0 8px;
        margin-inline-end: 12px;
      }
    `],c([b()],ut.prototype,"topic",2),c([M()],ut.prototype,"unfolded",2),ut=c([h("brain-toaster")],ut)});var bo,Ge,Hi=m(()=>{"use strict";$();S();pe();z();Ci();F();Di();be();bo=2,Ge=class extends E{constructor(){super(...arguments);this.preview=!1;this.config={};this.connectedWhileHidden=!0;this.toasts=new We(this)}setConfig(e){this.form.assertConfig(e),this.config=e}connectedCallback(){super.connectedCallback();let e=this.getRootNode().host;this.toggleAttribute("sample",e?.localName==="hui-card-picker")}limited(e){return this.hasAttribute("sample")?1:e}getCardSize(){let{data:e}=this.list;return bo+Math.max(e?this.rowsSize(e):0,bo)}getGridOptions(){return{columns:12,min_columns:9,rows:"auto"}}hasNothingToSay(e){return e.status.phase!=="unloaded"&&!this.rowsSize(e)}render(){let{title:e}=this.config;return a`<ha-card
      tabindex="-1"
      @brain-toast=${this.focusToast}
      @brain-retry=${()=>this.list.refresh()}
    >
      ${e?a`<h2>${e}</h2>`:p} ${ns(this.hass)} ${this.renderList()}
      <brain-toaster .hass=${this.hass} .topic=${this.topic}></brain-toaster>
    </ha-card>`}updated(){let e=!!this.config.hide_when_empty&&!this.preview&&this.isEmpty;e!==this.hidden&&(this.hidden=e,I(this,"card-visibility-changed",{value:!e}))}get isEmpty(){let{state:e,data:r}=this.list;return(r?this.hasNothingToSay(r):!["failed","waiting"].includes(e.is))&&!this.toasts.about(this.topic).length}async focusToast(){await this.updateComplete,await this.renderRoot.querySelector("brain-toaster")?.focusNewest()}static{this.styles=[T,f`
      ha-card {
        display: flow-root;
      }
      :host([sample]) ha-card {
        max-height: 320px;
        overflow: hidden;
        mask-image: linear-gradient(#000 270px, transparent 320px);
      }
      h2 {
        padding: 16px 16px 0;
        color: var(--ha-card-header-color, var(--primary-text-color));
        font-size: var(--ha-card-header-font-size, var(--ha-font-size-2xl, 24px));
        font-weight: 400;
      }
      .alert {
        margin: 16px 16px 0;
      }
      brain-toaster {
        margin: 0 8px;
      }
    `]}};c([b({type:Boolean})],Ge.prototype,"preview",2),c([M()],Ge.prototype,"config",2)});var ds,Li,ps,cs,Ii=m(()=>{"use strict";ds=new Map,Li=new Set,ps=class{constructor(t,e){this.host=t;this.ids=e;this.size=new ResizeObserver(()=>this.hostUpdated());t.addController(this)}hostConnected(){this.size.observe(this.host)}hostUpdated(){let t=this.host.offsetWidth?this.ids():[];if(String(t)!==String(ds.get(this.host)??[])){t.length?ds.set(this.host,t):ds.delete(this.host);for(let e of Li)e.requestUpdate()}}hostDisconnected(){this.size.disconnect(),this.hostUpdated()}},cs=class{constructor(t){this.host=t;t.addController(this)}get ids(){return[...ds.values()].flat()}hostConnected(){Li.add(this.host),this.host.requestUpdate()}hostDisconnected(){Li.delete(this.host)}}});function Gt(s){return(t,e)=>t.subscribeMessage(e,{type:s},{resubscribe:!1})}function Yt(s){return async(t,e)=>e(await t.sendMessagePromise({type:s}))}function yo(s,t,e){new V(s,r=>t(r,e))}var Ud,qd,zd,V,ce=m(()=>{"use strict";ls();Ud=["unknown_command","not_loaded","connection_lost"],qd=500,zd=5e3,V=class{constructor(t,e){this.host=t;this.source=e;this.state={is:"loading"};this.attempt=0;this.forget=()=>{this.unsubscribe=void 0};this.reconnected=()=>{this.forget(),this.refresh()};t.addController(this)}get data(){return this.state.is==="loaded"?this.state.data:void 0}hostConnected(){this.host.requestUpdate()}hostUpdate(){let{hass:t,isConnected:e}=this.host;t?.user&&!t.user.is_admin?this.state={is:"forbidden"}:t?.user&&e&&t.connection!==this.connection&&(this.hostDisconnected(),this.connection=t.connection,this.connection.addEventListener("ready",this.reconnected),this.connection.addEventListener("disconnected",this.forget),this.refresh())}hostDisconnected(){this.stop(),this.connection?.removeEventListener("ready",this.reconnected),this.connection?.removeEventListener("disconnected",this.forget),this.connection=void 0}restart(){return this.show({is:"loading"}),this.refresh()}async refresh(t=qd){if(this.stop(),!this.connection)return;let e=this.attempt;try{let r=await this.source(this.connection,i=>{e===this.attempt&&this.show({is:"loaded",data:i})});e===this.attempt?this.unsubscribe=r??void 0:await r?.()}catch(r){e===this.attempt&&this.fail(r,t)}}fail(t,e){let{code:r,message:i}=Bt(t);if(Ud.includes(r)){let n=Math.min(e*2,zd);this.timer=window.setTimeout(()=>{this.refresh(n)},e),this.show({is:"waiting"})}else this.show(r==="unauthorized"?{is:"forbidden"}:{is:"failed",code:r,message:i})}show(t){this.state=t,this.host.requestUpdate()}stop(){this.attempt+=1,window.clearTimeout(this.timer),this.unsubscribe?.().catch(()=>{}),this.forget()}}});function ms(s,t="info"){return s.filter(({severity:e})=>vo.indexOf(e)>=vo.indexOf(t))}function xo(s,{id:t,revision:e},r,i){return s.connection.sendMessagePromise({type:"brain/findings/end",finding_id:t,revision:e,ending:r,note:i})}function $o(s,t){return s.connection.sendMessagePromise({type:"brain/findings/undo",ending_id:t})}function Fi(s,t,e,r){return s.connection.sendMessagePromise({type:"brain/findings/snooze",finding_id:t,revision:r,hours:e})}function us(s,t){return Fi(s,t,0)}function wo(s,t,e){return s.connection.sendMessagePromise({type:"brain/guesses/answer",guess_id:t,answer:e})}var _r,vo,Vt,ht=m(()=>{"use strict";ce();_r="findings",vo=["info","warning","serious","critical"],Vt=Gt("brain/findings/subscribe")});var _,Rr,Ee=m(()=>{"use strict";U();_={name:"Findings",severities:{info:"Info",warning:"Warning",serious:"Serious",critical:"Critical"},firstSeen:s=>`first seen ${s}`,fromAnalyst:"from the analyst",open:"Show me",named:(s,t)=>`${s}: ${t}`,members:s=>`What this covers (${s})`,membersUnlisted:s=>`And ${s} more.`,membersHelp:s=>`Your answer settles ${s===1?"this one":`these ${s}`}. Any that come later are still reported.`,fixed:"I've fixed it",wrong:"Wrong",note:{label:"Why is it wrong? (optional)",example:"It is meant to be that way",help:"brAIn will not report this again.",confirm:"Mark as wrong"},back:s=>`Back on the list: ${s}`,snooze:"Snooze",snoozeFor:"Snooze for",spans:{day:"A day",week:"A week",month:"A month"},snoozedFor:(s,t)=>`Snoozed for ${s.toLowerCase()}: ${t}`,snoozed:s=>`Snoozed (${s})`,until:s=>`until ${s}`,bringBack:"Bring back",guess:s=>`brAIn is not sure \xB7 open until ${s}`,yes:"Yes",no:"No",guessAnswered:"Your answer is in brAIn's memory.",waitingCount:s=>`${X(s,"finding")} waiting for your answer`,unchecked:"The house has not been checked yet",allBlind:"No check could look",clear:s=>`${X(s,"check")} ran and found nothing`,clearBut:s=>`${X(s,"check")} ran and found nothing more`,clearDetail:"What you have already answered is left out.",onlySnoozed:s=>`${X(s,"finding is","findings are")} snoozed.`,onlyLesser:s=>`Nothing at the level \u201C${s}\u201D or above`,blind:s=>`${X(s,"check")} could not look`,scorecard:"How each check has done",scorecardHelp:"A check that is often wrong in your house can be turned off in brAIn's options.",columns:{check:"Check",open:"Open",fixed:"Fixed",wrong:"Wrong"}},Rr={name:"brAIn findings",description:"What brAIn has found broken in your house, to fix, dismiss or snooze.",floor:"Lowest severity to show",limit:"Most findings to show"}});function G(s,t=p,e){return a`<brain-notice .heading=${s} .icon=${e}>${t}</brain-notice>`}function Kt(){return G(w.unloaded,a`<p>${w.unloadedDetail}</p>`,"mdi:power-plug-off")}function ge(s,t){switch(s.is){case"loading":return G(w.loading);case"waiting":return G(w.waiting,a`<p>${w.waitingDetail}</p>`);case"forbidden":return G(w.adminOnly,a`<p>${w.adminOnlyDetail}</p>`,"mdi:lock-outline");case"failed":return G(w.failed,a`<p>${s.message}</p>
          ${x({label:w.retry,look:"tonal",onClick:t})}`,"mdi:alert-circle-outline")}}var ft,Ae=m(()=>{"use strict";$();S();P();U();F();ft=class extends J{constructor(){super(...arguments);this.heading=""}render(){return a`
      <div class="picture">
        ${this.icon?a`<ha-icon .icon=${this.icon}></ha-icon>`:a`<i class="spinner"></i>`}
      </div>
      <div role="status"><h3>${this.heading}</h3></div>
      <slot class="secondary"></slot>
    `}};ft.styles=[T,f`
      :host {
        display: flex;
        flex-direction: column;
        align-items: center;
        gap: 8px;
        max-width: 560px;
        margin: 0 auto;
        padding: 24px 16px;
        text-align: center;
      }
      .picture {
        display: flex;
        align-items: center;
        height: 40px;
        color: var(--secondary-text-color);
        font-size: 24px;
        --mdc-icon-size: 40px;
      }
      ha-icon {
        display: flex;
      }
    `],c([b()],ft.prototype,"icon",2),c([b()],ft.prototype,"heading",2),ft=c([h("brain-notice")],ft)});function ko(s){return s.connection.sendMessagePromise({type:"brain/run_checks"})}var To=m(()=>{"use strict"});var we,Ni=m(()=>{"use strict";$();S();pe();Z();P();z();jt();U();Ae();To();F();be();we=class extends E{constructor(e){super();this.embedded=!1;this.action=new B(this);new ye(this,e,()=>this.renderRoot.querySelector(".list"))}render(){let{list:e}=this;return a`<div
      class="list ${this.embedded?"embedded":"stack"}"
      tabindex="-1"
      role="group"
      aria-label=${this.name}
    >
      ${e.is==="loaded"?this.renderData(e.data):this.frame(ge(e,()=>I(this,"brain-retry")))}
    </div>`}frame(e){return this.embedded?a`<div class="ruled">${e}</div>`:a`<ha-card>${e}</ha-card>`}renderFooter(e,r,i,n){let o=e.phase==="ready"||r||this.action.running;return a`<footer class="stack">
      ${this.action.renderFailure()}
      ${i>r?a`<a class="more" href="/brain/${this.topic}">${w.more(i-r)}</a>`:p}
      ${n} ${o?this.renderLookAgain(e):p}
    </footer>`}answered({detail:e}){ie({...e,topic:this.topic})}renderLookAgain({last_pass:e,phase:r}){let i=e?w.lastLooked(this.formats.dateTime(e)):p;return a`<div class="inline spread">
      <span class="secondary small">${r==="ready"?i:w[r]}</span>
      ${x({label:w.lookAgain,busy:this.action.running!==void 0,onClick:()=>this.action.run("look",()=>ko(this.hass))})}
    </div>`}static{this.styles=[T,f`
      .list {
        position: relative;
        outline-offset: -2px;
      }
      .ruled + .ruled,
      .embedded footer:has(*) {
        border-top: 1px solid var(--divider-color);
      }
      footer:has(*) {
        padding-inline: 16px 4px;
      }
      footer.stack {
        gap: 4px;
      }
      .embedded footer:has(*) {
        padding-block: 4px;
      }
      .more {
        padding-block: 10px;
      }
      .embedded footer > :is(p, .alert) {
        margin-top: 8px;
      }
    `]}};c([b({attribute:!1})],we.prototype,"list",2),c([b({type:Boolean})],we.prototype,"embedded",2),c([b({attribute:!1})],we.prototype,"limit",2)});function hs(s,t){let e=new Map;for(let r of s)e.set(t(r),[...e.get(t(r))??[],r]);return[...e]}var Ui=m(()=>{"use strict"});function _o({findings:s,snoozed:t,scorecard:e,status:r},i="info"){let{phase:n,ran:o,blind:l}=r;if(n==="unloaded")return Kt();if(n!=="ready")return G(_.unchecked,a`<p>${w[n]}</p>`);if(!o)return G(l.length?_.allBlind:_.unchecked,p,"mdi:eye-off-outline");if(s.length)return G(_.onlyLesser(_.severities[i]),p,"mdi:filter-outline");if(t.length)return G(_.clearBut(o),a`<p>${_.onlySnoozed(t.length)}</p>`,"mdi:sleep");let d=e?.some(({fixed:u,wrong:g})=>u||g);return G(_.clear(o),d?a`<p>${_.clearDetail}</p>`:p,"mdi:check-circle-outline")}function Ro({blind:s},t){if(!s.length)return p;let e=hs(s,({reason:r})=>r).map(([r,i])=>a`<li>
        <p class="secondary small">${i.map(({label:n})=>n).join(" \xB7 ")}</p>
        <p>${r}</p>
      </li>`);return N(_.blind(s.length),a`<ul class="stack">
      ${e}
    </ul>`,t)}var So=m(()=>{"use strict";$();P();Ui();U();Ae();Ee()});var ee,gt=m(()=>{"use strict";$();Z();z();jt();F();ee=class extends E{constructor(){super();this.action=new B(this);new ye(this,"h3",()=>null)}focus(e){let r=()=>this.renderRoot.querySelector("h3")?.focus(e);this.hasUpdated?r():this.updateComplete.then(r)}answered(e){this.dispatchEvent(new CustomEvent("brain-answered",{detail:e}))}static{this.styles=[T,f`
      article {
        padding: 16px;
      }
      header {
        display: flex;
        align-items: center;
        gap: 12px;
      }
      header > ha-icon {
        display: flex;
        padding: 8px;
        border-radius: 50%;
        background: color-mix(in srgb, var(--row-tone, var(--primary-color)) 18%, transparent);
        color: color-mix(
          in srgb,
          var(--row-tone, var(--primary-color)) 65%,
          var(--primary-text-color)
        );
      }
    `]}}});var Zt,qi=m(()=>{"use strict";$();P();gt();ht();Ee();Zt=class extends ee{renderAnswers(t,e="tonal"){let{running:r}=this.action,i=(n,o)=>x({label:n,look:o?e:"tonal",busy:r===n,disabled:r!==void 0,onClick:()=>this.action.run(n,async()=>{await wo(this.hass,t,o),this.answered({text:_.guessAnswered})})});return a`${this.action.renderFailure()}
      <div class="inline">${i(_.yes,!0)} ${i(_.no,!1)}</div>`}}});var Sr,Eo=m(()=>{"use strict";$();S();Ee();qi();Sr=class extends Zt{render(){let{formats:t,guess:e}=this,r=t.day(t.place(e.lapses).date),[i,...n]=e.question.split("? ");return a`<article class="stack" aria-labelledby="title">
      <header>
        <ha-icon icon="mdi:help"></ha-icon>
        <div>
          <h3 id="title" tabindex="-1">${i}${n.length?"?":""}</h3>
          ${e.run_id===null?p:a`<p class="secondary small">${_.guess(r)}</p>`}
        </div>
      </header>
      ${n.length?a`<p>${n.join("? ")}</p>`:p}
      ${this.renderAnswers(e.id)}
    </article>`}};c([b({attribute:!1})],Sr.prototype,"guess",2),Sr=c([h("brain-guess")],Sr)});function Co(s,t){let[e,r]=[Math.min(...s),Math.max(...s)],i=e===r?1:0,n=Math.max((r-e+2*i)/jd,Wd),o=10**Math.floor(Math.log10(n)),l=o*([1,2,5].find(v=>v*o>=n)??10),[d,u]=[Math.floor((e-i)/l),Math.ceil((r+i)/l)],g=Array.from({length:u-d+1},(v,A)=>{let C=(d+A)*l;return{at:C,label:t.number(C)}});return{from:d*l,to:u*l,ticks:g}}function Po(s,t,e){let r=Math.min(...s),i=Math.max(...s,r+5*Er),n=(i-r)/t,o=Bd.find(g=>g>=n)??Math.ceil(n/ze)*ze,l=g=>{let{date:v,minute:A}=e.place(g);return Date.parse(v)+A*Er-Math.floor(g/Er)*Er},d=[],u=Ao+Math.ceil((r+l(r)-Ao)/o)*o;for(let g=u;g<=i+l(i);g+=o){let v=g-l(g-l(r)),A=new Date(g).toISOString(),[C,L]=[A.slice(0,10),A.slice(11,16)];v+l(v)!==g||d.push({at:v,label:L==="00:00"?e.day(C):e.clock(L)})}return{from:r,to:i,ticks:d}}var Er,Bd,Ao,jd,Wd,Mo=m(()=>{"use strict";ct();Er=6e4,Bd=[...[5,10,15,30,60,120,180,360,720].map(s=>s*Er),...[1,2,4,7,14,21,28].map(s=>s*ze)],Ao=Date.parse("1970-01-05"),jd=4,Wd=.001});function fs(s,t){return t?a`<brain-chart .hass=${s} .chart=${t}></brain-chart>`:p}function Do({from:s,to:t},e,r){return i=>Math.round((e+(i-s)/(t-s)*(r-e))*10)/10}function Vd({points:s},t){return s.map(([e,r],i)=>r===null?"":typeof s[i-1]?.[1]=="number"?`L${t(e,r)}`:`M${t(e,r)}h0`).join("")}function Kd(s,t){let e=s.map(([i,,n])=>t(i,n)),r=s.map(([i,n])=>t(i,n)).reverse();return`M${[...e,...r].join("L")}Z`}function Ho(s,t,e){return`M${s-3},${t}h6l-3,5ZM${s},${t}V${e}`}function ji(s,t,e){return e?a`<li>
    <svg width="22" height="12"><path class=${s} d=${t} /></svg>${e}
  </li>`:p}var Wi,zi,Bi,Gd,Oo,Yd,bt,Gi=m(()=>{"use strict";$();S();z();F();Mo();Wi=160,zi=24,Bi=Wi-22,Gd=6,Oo=7,Yd=62;bt=class extends E{constructor(){super(...arguments);this.width=0;this.observer=new ResizeObserver(()=>this.width=this.clientWidth)}connectedCallback(){super.connectedCallback(),this.observer.observe(this)}disconnectedCallback(){super.disconnectedCallback(),this.observer.disconnect()}render(){let{description:e,lines:r,band:i,band_label:n,moment:o,moment_label:l}=this.chart,d=[...r.flatMap(({points:u})=>u.flatMap(([,g])=>g??[])),...i.flatMap(([,u,g])=>[u,g])];return d.length?a`<svg class="plot small" role="img" aria-label=${e} height=${Wi}>
        ${this.width?this.renderPlot(d):p}
      </svg>
      <ul class="inline secondary small" aria-hidden="true">
        ${r.map(({role:u,label:g})=>ji(u,"M1,6H21",g))}
        ${i.length?ji("band","M0,0H22V12H0Z",n):p}
        ${o?ji("moment",Ho(11,0,12),l):p}
      </ul>`:a`<p class="secondary small">${e}</p>`}renderPlot(e){let{formats:r,width:i}=this,{unit:n,lines:o,band:l,moment:d}=this.chart,u=Co(e,r),g=Math.max(...u.ticks.map(({label:K})=>K.length))*Oo+8,v=i-Gd,A=[...o.flatMap(({points:K})=>K),...l].map(([K])=>K),C=Po([...A,...d?[d]:[]].map(Date.parse),Math.max((v-g)/Yd,2),r),[L,D]=[Do(C,g,v),Do(u,Bi,zi)],Me=(K,Te)=>`${L(Date.parse(K))},${D(Te)}`;return He`<text y="12">${n}</text>
      ${u.ticks.map(({at:K,label:Te})=>He`<path class="grid" d="M${g},${D(K)}H${v}" />
          <text x=${g-6} y=${D(K)+4} text-anchor="end">${Te}</text>`)}
      ${C.ticks.map(({at:K,label:Te})=>{let dr=Te.length*Oo/2,pr=Math.min(Math.max(L(K),dr),i-dr);return He`<path class="grid" d="M${L(K)},${zi}V${Bi+4}" />
          <text x=${pr} y=${Wi-5} text-anchor="middle">${Te}</text>`})}
      ${l.length?He`<path class="band" d=${Kd(l,Me)} />`:p}
      ${d?He`<path class="moment" d=${Ho(L(Date.parse(d)),zi-8,Bi)} />`:p}
      ${o.map(K=>He`<path class=${K.role} d=${Vd(K,Me)} />`).reverse()}`}};bt.styles=[T,f`
      :host {
        max-width: 640px;
      }
      .plot {
        display: block;
        width: 100%;
        direction: ltr;
      }
      text {
        fill: var(--secondary-text-color);
      }
      path {
        fill: none;
        stroke-linecap: round;
        stroke-linejoin: round;
      }
      .grid {
        stroke: var(--divider-color);
        shape-rendering: crispEdges;
      }
      .band {
        fill: color-mix(in srgb, var(--primary-color) 22%, transparent);
      }
      .reading {
        stroke: var(--accent);
        stroke-width: 2;
      }
      .model {
        stroke: var(--primary-text-color);
        stroke-width: 1.5;
        stroke-dasharray: 5 5;
      }
      .limit {
        stroke: var(--bad);
        stroke-width: 2.5;
        stroke-dasharray: 0 5;
      }
      .moment {
        fill: var(--secondary-text-color);
        stroke: var(--secondary-text-color);
      }
      ul.inline {
        gap: 2px 14px;
        margin-top: 4px;
      }
      li {
        display: flex;
        align-items: center;
        gap: 6px;
      }
      li svg {
        flex: none;
      }
    `],c([b({attribute:!1})],bt.prototype,"chart",2),c([M()],bt.prototype,"width",2),bt=c([h("brain-chart")],bt)});function yt(s,t,e,r){return a`<div class="inline" role="group" aria-label=${s}>
    ${t.map(({value:i,label:n,count:o})=>a`<button
          type="button"
          class="chip"
          aria-pressed=${i===e}
          @click=${()=>r(i)}
        >
          ${i===e?a`<ha-icon icon="mdi:check"></ha-icon>`:p} ${n}
          ${o===void 0?p:a`<b>${o}</b>`}
        </button>`)}
  </div>`}function ue(s){return s.target.value}var te,Ce=m(()=>{"use strict";$();te=f`
  input,
  textarea {
    width: 100%;
    height: 48px;
    padding: 0 12px;
    border: none;
    border-bottom: 1px solid var(--secondary-text-color);
    border-radius: 4px 4px 0 0;
    background: var(--quiet-fill);
    color: inherit;
    font: inherit;
    /* Any smaller, and iOS zooms the page. */
    font-size: 16px;
  }
  ::placeholder {
    color: var(--secondary-text-color);
  }
  :is(input, textarea):focus-visible {
    outline-offset: -2px;
  }
  .search {
    position: relative;
  }
  .search > ha-icon {
    position: absolute;
    inset-inline-start: 12px;
    top: 12px;
    display: flex;
    color: var(--secondary-text-color);
    pointer-events: none;
  }
  .search input {
    padding-inline-start: 46px;
    text-overflow: ellipsis;
  }
  .chip {
    display: inline-flex;
    align-items: center;
    gap: 6px;
    min-height: 36px;
    padding: 0 12px;
    border: 1px solid var(--outline-color, var(--divider-color));
    border-radius: 8px;
    background: none;
    color: inherit;
    font: inherit;
    cursor: pointer;
    --mdc-icon-size: 16px;
  }
  .chip:hover {
    background: var(--quiet-fill);
  }
  .chip[aria-pressed="true"] {
    border-color: transparent;
    background: color-mix(in srgb, var(--primary-color) 20%, transparent);
  }
  .chip ha-icon {
    display: flex;
  }
  .chip b {
    font-weight: 600;
  }
`});var Zd,Ye,Yi=m(()=>{"use strict";$();S();pe();ss();P();Ce();U();F();Zd=500,Ye=class extends J{constructor(){super();this.busy=!1;this.note="";new Ut(this)}render(){return a`
      <label for="note">${this.wording.label}</label>
      <input
        id="note"
        autocomplete="off"
        aria-describedby="help"
        placeholder=${this.wording.example}
        .value=${this.note}
        @input=${e=>I(this,"brain-note",ue(e))}
        @keydown=${this.onKey}
      />
      <p id="help" class="inline spread secondary small">
        <span>${this.wording.help}</span><span>${this.note.length}/${Zd}</span>
      </p>
      <div class="inline">
        ${x({label:this.wording.confirm,look:"filled",busy:this.busy,onClick:()=>this.confirm()})}
        ${x({label:w.cancel,onClick:()=>I(this,"brain-cancel")})}
      </div>
    `}firstUpdated(){this.renderRoot.querySelector("input")?.focus(),this.scrollIntoView({block:"nearest"})}onKey(e){e.isComposing||(e.key==="Enter"&&this.confirm(),e.key==="Escape"&&I(this,"brain-cancel"))}confirm(){I(this,"brain-confirm",this.note.trim())}};Ye.styles=[T,te,f`
      label {
        font-weight: 500;
      }
      input {
        margin: 4px 0;
      }
      #help {
        margin-bottom: 12px;
      }
    `],c([b({attribute:!1})],Ye.prototype,"wording",2),c([b({type:Boolean})],Ye.prototype,"busy",2),c([b()],Ye.prototype,"note",2),Ye=c([h("brain-note-form")],Ye)});var Vi,Ki,he,vt=m(()=>{"use strict";Vi=new Map,Ki=new Set,he=class{constructor(t,e,r){this.host=t;this.name=e;this.initial=r;t.addController(this)}get value(){return Vi.get(this.name())??this.initial}set value(t){t===this.initial?Vi.delete(this.name()):Vi.set(this.name(),t);for(let e of Ki)e.requestUpdate()}hostConnected(){Ki.add(this.host),this.host.requestUpdate()}hostDisconnected(){Ki.delete(this.host)}}});function Zi(s){return s&&/^\/[\w-]/.test(s)?s:void 0}function Lo(s,{members:t,count:e}){if(!t.length)return p;let r=e-t.length,i=_.members(e);return a`${N(i,a`<ul class="members stack" tabindex="0" aria-label=${i}>
        ${t.map(n=>Qd(s,n))}
        ${r?a`<li class="secondary">${_.membersUnlisted(r)}</li>`:p}
      </ul>`)}
    <p class="secondary small">${_.membersHelp(e)}</p>`}function Qd(s,{title:t,detail:e,link:r,chart:i}){let n=Zi(r);return a`<li>
    <p>${n?a`<a href=${n}>${t}</a>`:t}</p>
    <p class="secondary">${e}</p>
    ${fs(s,i)}
  </li>`}var Io=m(()=>{"use strict";$();Gi();P();Ee()});function Fo(s,t){return{id:s,run:async e=>_.back((await t(e,s)).title)}}var Xd,Jd,ep,xt,No=m(()=>{"use strict";$();S();Gi();pe();P();ct();U();Yi();vt();gt();ht();Ee();Io();Xd={info:"mdi:information-outline",warning:"mdi:alert-outline",serious:"mdi:alert-circle-outline",critical:"mdi:alert-octagon"},Jd=[[_.spans.day,24],[_.spans.week,168],[_.spans.month,720]],ep=6e4,xt=class extends ee{constructor(){super(...arguments);this.askingHowLong=!1;this.note=new he(this,()=>`wrong ${this.finding.id}`,null)}connectedCallback(){super.connectedCallback(),this.clock=window.setInterval(()=>this.requestUpdate(),ep)}disconnectedCallback(){super.disconnectedCallback(),window.clearInterval(this.clock)}render(){let{severity:e,title:r,detail:i,chart:n,first_seen:o}=this.finding;return a`<article class="stack ${e}" aria-labelledby="title">
      <header>
        <ha-icon .icon=${Xd[e]}></ha-icon>
        <div>
          <h3 id="title" tabindex="-1">${r}</h3>
          <p class="secondary small">
            <b>${_.severities[e]}</b> ·
            ${this.finding.run_id?`${_.fromAnalyst} \xB7`:p}
            <time datetime=${o} title=${this.formats.dateTime(o)}
              >${_.firstSeen(lo(o))}</time
            >
          </p>
        </div>
      </header>
      <p>${i} ${this.renderLink()}</p>
      ${fs(this.hass,n)}
      <div class="covers">${Lo(this.hass,this.finding)}</div>
      ${this.action.renderFailure()} ${this.renderStep()}
    </article>`}renderLink(){let{link:e,title:r,subjects:[i,...n]}=this.finding,o=Zi(e),l=_.named(_.open,r);return o?a`<a class="link roomy" href=${o} aria-label=${l}>${_.open}</a>`:!i||n.length||!Object.hasOwn(this.hass.states,i)?p:a`<button type="button" class="link roomy" aria-label=${l} @click=${()=>I(this,"hass-more-info",{entityId:i})}>
      ${_.open}
    </button>`}renderStep(){if(this.note.value!==null)return this.renderNote(this.note.value);if(this.askingHowLong)return this.renderSnoozes();let{running:e}=this.action,r=e!==void 0;return a`<div class="inline">
      ${x({label:_.fixed,look:"tonal",busy:e==="fixed",onClick:()=>this.end("fixed")})}
      ${x({id:"wrong",label:_.wrong,disabled:r,onClick:()=>this.note.value=""})}
      ${x({id:"snooze",label:_.snooze,disabled:r,onClick:()=>this.askHowLong()})}
    </div>`}renderNote(e){return a`<brain-note-form
      .wording=${_.note}
      .note=${e}
      @brain-note=${({detail:r})=>this.note.value=r}
      .busy=${this.action.running==="wrong"}
      @brain-confirm=${({detail:r})=>this.end("wrong",r)}
      @brain-cancel=${this.cancel}
    ></brain-note-form>`}renderSnoozes(){let{running:e}=this.action;return a`<div
      role="group"
      aria-labelledby="how-long"
      @keydown=${({key:r})=>r==="Escape"&&this.cancel()}
    >
      <p id="how-long">${_.snoozeFor}</p>
      <div class="inline">
        ${Jd.map(([r,i])=>x({label:r,look:"tonal",busy:e===r,onClick:()=>this.snooze(r,i)}))}
        ${x({label:w.cancel,onClick:()=>this.cancel()})}
      </div>
    </div>`}askHowLong(){this.askingHowLong=!0,this.focusOn("#how-long + div button")}cancel(){let e=this.askingHowLong?"snooze":"wrong";this.askingHowLong=!1,this.note.value=null,this.focusOn(`#${e}`)}end(e,r=""){return this.action.run(e,async()=>{let{ending_id:i,summary:n}=await xo(this.hass,this.finding,e,r);this.note.value=null,this.answered({text:n,undo:Fo(i,$o)})})}snooze(e,r){return this.action.run(e,async()=>{let{id:i,title:n}=await Fi(this.hass,this.finding.id,r,this.finding.revision);this.answered({text:_.snoozedFor(e,n),undo:Fo(i,us)})})}};xt.styles=[ee.styles,f`
      .info {
        --row-tone: var(--info-color);
      }
      .warning {
        --row-tone: var(--warning-color);
      }
      .serious,
      .critical {
        --row-tone: var(--error-color);
      }
      .critical header > ha-icon {
        background: var(--error-color);
        color: #fff;
      }
      b {
        color: var(--primary-text-color);
        font-weight: 500;
      }
      .link {
        padding: 0;
        border: none;
        background: none;
        color: var(--accent);
        font: inherit;
        font-weight: 500;
        text-decoration: underline;
        white-space: nowrap;
        cursor: pointer;
      }
      .covers {
        margin-top: -8px;
      }
      .covers:not(:has(*)) {
        display: none;
      }
      summary {
        margin-inline-start: -6px;
      }
      .members {
        max-height: 320px;
        margin-bottom: 8px;
        padding: 12px;
        overflow-y: auto;
        border-radius: 8px;
        background: var(--quiet-fill);
      }
      .members:has(brain-chart) {
        max-height: 560px;
      }
      #how-long {
        margin-bottom: 4px;
        font-weight: 500;
      }
    `],c([b({attribute:!1})],xt.prototype,"finding",2),c([M()],xt.prototype,"askingHowLong",2),xt=c([h("brain-finding")],xt)});function Qi(s,t,e,r){return a`<table aria-label=${s}>
    <thead class="small">
      <tr>
        <th scope="col">${_.columns.check}</th>
        ${Uo.map(i=>a`<th scope="col" class="count">${_.columns[i]}</th>`)}
      </tr>
    </thead>
    <tbody>
      ${t.map(i=>a`<tr>
            <th scope="row">${r(i)}</th>
            ${Uo.map(n=>a`<td class="count ${i[n]?"":"secondary"}">
                  ${e.number(i[n])}
                </td>`)}
          </tr>`)}
    </tbody>
  </table>`}function qo(s,t){return s.length?N(_.scorecard,a`<div class="scorecard stack">
      ${Qi(_.scorecard,s,t,({label:e})=>e)}
      <p class="secondary">${_.scorecardHelp}</p>
    </div>`):p}var Uo,Xi=m(()=>{"use strict";$();P();Ee();Uo=["open","fixed","wrong"]});var $t,Ji=m(()=>{"use strict";$();S();Ie();Z();P();Ni();be();ht();So();Eo();Ee();No();Xi();$t=class extends we{constructor(){super("brain-guess, brain-finding");this.omit=[];this.name=_.name;this.topic=_r;this.waking=new B(this)}renderData(e){let{hass:r}=this,{findings:i,status:n}=e,o=e.guesses.filter(({id:u})=>!this.omit.includes(u)),l=ms(i,this.floor).slice(0,this.limit),d=[this.renderSnoozed(e.snoozed),Ro(n,!l.length),this.embedded?p:qo(e.scorecard??[],this.formats)];return a`
      <p class="unseen-text" role="status">
        ${i.length?_.waitingCount(i.length):""}
      </p>
      ${Q(o,({id:u})=>u,u=>this.frame(a`<brain-guess
              .hass=${r}
              .guess=${u}
              @brain-answered=${this.answered}
            ></brain-guess>`))}
      ${Q(l,({id:u})=>u,u=>this.frame(a`<brain-finding
              .hass=${r}
              .finding=${u}
              @brain-answered=${this.answered}
            ></brain-finding>`))}
      ${l.length?p:this.frame(_o(e,this.floor))}
      ${this.renderFooter(n,l.length,i.length,d)}
    `}renderSnoozed(e){if(!e.length)return p;let r=Q(e,({id:i})=>i,({id:i,title:n,severity:o,snoozed_until:l})=>a`<li class="snoozed">
          <div>
            <p>${n}</p>
            <p class="secondary small">
              ${_.severities[o]} ·
              ${l&&_.until(this.formats.dateTime(l))}
            </p>
          </div>
          ${x({label:_.bringBack,name:_.named(_.bringBack,n),busy:this.waking.running===i,onClick:()=>this.wake(i,n)})}
        </li>`);return N(_.snoozed(e.length),a`${this.waking.renderFailure()}
        <ul class="stack">
          ${r}
        </ul>`)}async wake(e,r){await this.waking.run(e,async()=>{await us(this.hass,e),Wt(e,_.back(r),_r)})}};$t.styles=[we.styles,f`
      summary {
        margin-inline-start: -6px;
      }
      details ul {
        padding-bottom: 8px;
        padding-inline-start: 18px;
      }
      .scorecard {
        padding: 0 12px 8px 18px;
      }
      .snoozed {
        display: flex;
        align-items: center;
        justify-content: space-between;
        gap: 8px;
      }
    `],c([b({attribute:!1})],$t.prototype,"floor",2),c([b({attribute:!1})],$t.prototype,"omit",2),$t=c([h("brain-finding-list")],$t)});var Bo,zo,tp,rp,gs,jo=m(()=>{"use strict";$();S();ki();_i();Hi();Ii();ce();ht();Ee();Ji();Bo="brain-findings-card",zo=Jr({min_severity:eo(Rr.floor,_.severities),max_findings:Xr(Rr.limit)}),tp=4,rp=3,gs=class extends Ge{constructor(){super(...arguments);this.list=new V(this,Vt);this.form=zo;this.topic=_r;this.elsewhere=new cs(this)}static getConfigForm(){return zo}static getStubConfig(){return{title:_.name}}rowsSize({findings:e,guesses:r}){let{min_severity:i,max_findings:n}=this.config,o=r.filter(({id:l})=>!this.elsewhere.ids.includes(l));return ms(e,i).slice(0,n).length*tp+o.length*rp}hasNothingToSay(e){let{ran:r,blind:i}=e.status;return super.hasNothingToSay(e)&&(r>0||!i.length)}renderList(){return a`<brain-finding-list
      embedded
      .hass=${this.hass}
      .list=${this.list.state}
      .floor=${this.config.min_severity}
      .omit=${this.elsewhere.ids}
      .limit=${this.limited(this.config.max_findings)}
    ></brain-finding-list>`}};gs=c([h(Bo)],gs);Qr({type:Bo,name:Rr.name,description:Rr.description})});function Wo(s,t){return s.connection.sendMessagePromise({type:"brain/proposals/trial",proposal_id:t})}function Go(s,t){return s.connection.sendMessagePromise({type:"brain/proposals/stop_trial",proposal_id:t})}function Yo(s,{id:t,revision:e}){return s.connection.sendMessagePromise({type:"brain/proposals/accept",proposal_id:t,revision:e})}function Vo(s,t,e){return s.connection.sendMessagePromise({type:"brain/proposals/decline",proposal_id:t,...e?{note:e}:{}})}var Qt,Ve,wt=m(()=>{"use strict";ce();Qt="proposals",Ve=Gt("brain/proposals/subscribe")});var Ke,en=m(()=>{"use strict";Ke={name:"brAIn",menu:"Sidebar toggle",tabs:"brAIn pages",waiting:(s,t)=>`${s}, ${t} waiting`,settings:"brAIn settings"}});var Pe,Ko=m(()=>{"use strict";$();S();F();en();Pe=class extends J{constructor(){super(...arguments);this.links=[];this.current="";this.moreLeft=!1;this.moreRight=!1;this.sizes=new ResizeObserver(()=>this.showCurrent())}render(){return a`
      <nav aria-label=${Ke.tabs} @scroll=${this.measure}>
        ${this.links.map(({path:e,label:r,count:i})=>a`<a
              href="/brain/${e}"
              aria-current=${e===this.current?"page":p}
              aria-label=${i?Ke.waiting(r,i):p}
              >${r}${i?a`<b class="small">${i}</b>`:p}</a
            >`)}
      </nav>
      ${this.moreLeft?this.renderArrow("left",-1):p}
      ${this.moreRight?this.renderArrow("right",1):p}
    `}firstUpdated(){for(let e of[this.nav,...this.nav.querySelectorAll("a")])this.sizes.observe(e)}updated(e){e.has("current")&&this.showCurrent()}renderArrow(e,r){return a`<div class="arrow ${e}" aria-hidden="true" @click=${()=>this.nav.scrollBy({left:r*this.nav.clientWidth/2,behavior:"smooth"})}>
      <ha-icon icon="mdi:chevron-${e}"></ha-icon>
    </div>`}showCurrent(){let e=this.nav.querySelector("[aria-current]")?.getBoundingClientRect(),{left:r,right:i}=this.nav.getBoundingClientRect();e&&(this.nav.scrollLeft+=(e.left+e.right-r-i)/2),this.measure()}measure(){let{left:e,right:r}=this.nav.getBoundingClientRect(),i=[...this.nav.children].map(n=>n.getBoundingClientRect());this.moreLeft=i.some(n=>n.left<e-1),this.moreRight=i.some(n=>n.right>r+1)}};Pe.styles=[T,f`
      :host {
        position: relative;
        height: 44px;
        color: inherit;
      }
      nav {
        display: flex;
        justify-content: safe center;
        height: 100%;
        overflow-x: auto;
        scroll-padding-inline: 40px;
        scrollbar-width: none;
      }
      a {
        display: flex;
        flex: none;
        align-items: center;
        gap: 6px;
        padding: 2px clamp(10px, 3vw, 16px) 0;
        border-bottom: 2px solid transparent;
        color: inherit;
        font-weight: 500;
        text-decoration: none;
        opacity: 0.8;
      }
      a:focus-visible {
        outline-offset: -2px;
      }
      a[aria-current] {
        border-color: var(--app-header-selection-bar-color, var(--primary-color));
        opacity: 1;
      }
      b {
        min-width: 20px;
        padding: 1px 6px;
        border-radius: 10px;
        background: color-mix(in srgb, currentColor 14%, transparent);
        font-weight: 600;
        text-align: center;
      }
      .arrow {
        position: absolute;
        inset-block: 0;
        display: flex;
        align-items: center;
        cursor: pointer;
        --fade: var(--app-header-background-color) 60%, transparent;
      }
      .arrow ha-icon {
        display: flex;
      }
      .left {
        left: 0;
        padding-right: 12px;
        background: linear-gradient(to right, var(--fade));
      }
      .right {
        right: 0;
        padding-left: 12px;
        background: linear-gradient(to left, var(--fade));
      }
    `],c([b({attribute:!1})],Pe.prototype,"links",2),c([b()],Pe.prototype,"current",2),c([M()],Pe.prototype,"moreLeft",2),c([M()],Pe.prototype,"moreRight",2),c([Zr("nav")],Pe.prototype,"nav",2),Pe=c([h("brain-tab-bar")],Pe)});var W,bs=m(()=>{"use strict";W={name:"Activity",day:"Day",earlier:"Previous day",later:"Next day",today:"Today",refresh:"Refresh",search:"Search by name, state or cause",causes:"Cause",changes:"Changes",scope:"Listed here: changes of state, such as on, off or open. Not listed: dimming a light that is on, or changing a colour, a volume or a set temperature.",found:(s,t)=>`${s}. Changes listed: ${t}.`,gap:(s,t)=>`brAIn could not see from ${s} to ${t}.`,midnight:"midnight",unseen:"brAIn could not see this day",unseenDetail:"Home Assistant was not running, or the recorder held nothing from this day when brAIn looked. Things may well have changed.",quiet:"No changes",partlyQuiet:"No changes in the time that brAIn could see",quietDetail:"brAIn follows what can be switched or set, such as lights, covers, locks and heating. Sensors are not listed.",noMatch:"No changes match",clear:"Show all"}});function Ze({offset:s,size:t,total:e,turn:r},i){if(e<=t&&!s)return p;let n=Math.min(s+t,e);return a`<nav class="inline spread" aria-label=${w.pages}>
    ${x({label:w.newer,disabled:!s,onClick:()=>r(s-t)})}
    <span class="secondary small" role="status">
      ${w.range(i.number(s+1),i.number(n),i.number(e))}
    </span>
    ${x({label:w.older,disabled:n>=e,onClick:()=>r(s+t)})}
  </nav>`}var Ar=m(()=>{"use strict";$();P();U()});function Zo(s,t){return s.connection.sendMessagePromise({type:"brain/activity/list",limit:50,...t})}var Qo=m(()=>{"use strict"});function tn({start:s,end:t},e){let r=i=>e.place(i).minute?e.time(i):W.midnight;return W.gap(r(s),r(t))}var sp,Xt,Xo=m(()=>{"use strict";$();S();pe();z();ct();F();bs();sp={person:"mdi:account",voice:"mdi:microphone",automation:"mdi:robot",script:"mdi:script-text",scene:"mdi:palette",program:"mdi:api",brain:"mdi:brain",echo:"mdi:link-variant"};Xt=class extends E{get formats(){return new qe(this.hass,"profile")}render(){let{rows:t}=this.activity;return a`<ul aria-label=${W.changes}>
      ${t.map((e,r)=>a`${this.renderChange(e)}${this.renderGaps(e,t[r+1])}`)}
    </ul>`}renderChange({at:t,entity_id:e,name:r,...i}){return a`<li class=${i.cause}>
      <ha-icon .icon=${sp[i.cause]??"mdi:help"}></ha-icon>
      <div>
        <p>
          <button type="button" @click=${()=>I(this,"hass-more-info",{entityId:e})}>
            ${r}
          </button>
          <span class="secondary" aria-hidden="true">→</span> ${i.state_label}
        </p>
        <p class="secondary small">${i.who}</p>
      </div>
      <time class="secondary small" datetime=${t}>${this.formats.time(t,"2-digit")}</time>
    </li>`}renderGaps(t,e){if(!e)return p;let[r,i]=[Date.parse(e.at),Date.parse(t.at)];return this.activity.gaps.filter(({start:n,end:o})=>r<=Date.parse(n)&&Date.parse(o)<=i).reverse().map(n=>a`<li class="gap secondary"><i></i>${tn(n,this.formats)}</li>`)}};Xt.styles=[T,f`
      li {
        position: relative;
        display: flex;
        align-items: center;
        gap: 12px;
        padding: 8px 0;
      }
      li + li {
        border-top: 1px solid var(--divider-color);
      }
      li > div {
        flex: 1;
      }
      ha-icon,
      i {
        display: flex;
        flex: none;
        width: 36px;
        height: 36px;
        padding: 8px;
        border-radius: 50%;
        background: var(--quiet-fill);
        color: var(--secondary-text-color);
        --mdc-icon-size: 20px;
      }
      i {
        background: var(--hatch);
      }
      :is(.person, .voice) ha-icon {
        background: color-mix(in srgb, var(--primary-color) 18%, transparent);
        color: var(--accent);
      }
      .echo {
        color: var(--secondary-text-color);
      }
      .echo ha-icon {
        background: none;
      }
      button {
        padding: 0;
        border: none;
        background: none;
        color: inherit;
        font: inherit;
        font-weight: 500;
        text-align: start;
        cursor: pointer;
      }
      /* The whole row opens the entity. */
      button::after {
        position: absolute;
        inset: 0;
        content: "";
      }
      button:hover {
        text-decoration: underline;
      }
      time {
        font-variant-numeric: tabular-nums;
        white-space: nowrap;
      }
    `],c([b({attribute:!1})],Xt.prototype,"activity",2),Xt=c([h("brain-activity-list")],Xt)});var op,Jt,Jo=m(()=>{"use strict";$();S();wt();Z();P();z();Ce();ct();U();Ae();Ar();vt();ce();F();Qo();bs();Xo();op=250,Jt=class extends E{constructor(){super();this.selection=new he(this,()=>"activity",{search:"",offset:0});this.activity=new V(this,async(e,r)=>{let i=this.selection.value;r(await Zo(this.hass,i)),i===this.selection.value&&(this.answered=i)});new V(this,e=>Ve(e,()=>{this.activity.refresh()}))}get formats(){return new qe(this.hass,"profile")}render(){let{state:e}=this.activity;if(e.is!=="loaded")return a`<ha-card>${ge(e,()=>this.select({date:void 0}))}</ha-card>`;let{data:r}=e,{formats:i}=this,n=W.found(i.day(r.date,"long"),i.number(r.total));return a`<div class="stack">
      <ha-card>
        <div class="body stack">
          ${this.renderDays(r)} ${this.renderFilters(r)}
          <p class="secondary small">${W.scope}</p>
        </div>
      </ha-card>
      <p class="unseen-text" role="status">${r.seen?n:W.unseen}</p>
      <ha-card>
        <section
          class="body stack"
          tabindex="-1"
          aria-label=${i.day(r.date,"long")}
          aria-busy=${this.answered!==this.selection.value}
        >
          ${r.seen?r.gaps.map(o=>fe(tn(o,i),"mdi:eye-off-outline")):p}
          ${r.notes.map(o=>fe(o))}
          ${r.rows.length?this.renderRows(r):this.renderEmpty(r)}
        </section>
      </ha-card>
    </div>`}renderDays({first_date:e,last_date:r}){let i=this.selection.value.date??r,n=o=>{e<=o&&o<=r&&this.select({date:o===r?void 0:o})};return a`<div class="days">
      ${mt("mdi:chevron-left",W.earlier,()=>n(wr(i,-1)),i<=e)}
      <label>
        <span aria-hidden="true">${this.formats.day(i,"long")}</span>
        <input
          type="date"
          aria-label=${W.day}
          min=${e}
          max=${r}
          .value=${i}
          @click=${o=>o.target.showPicker?.()}
          @change=${o=>n(ue(o))}
        />
      </label>
      ${mt("mdi:chevron-right",W.later,()=>n(wr(i,1)),i>=r)}
      ${x({label:i===r?W.refresh:W.today,onClick:()=>n(r)})}
    </div>`}renderFilters({causes:e,seen:r}){let{cause:i,search:n}=this.selection.value,o=e.reduce((d,{count:u})=>d+u,0),l=[{cause:void 0,label:w.all,count:o},...e.filter(({cause:d,count:u})=>u||d===i)].map(({cause:d,label:u,count:g})=>({value:d,label:u,count:r?this.formats.number(g):void 0}));return a`<div class="search">
        <ha-icon icon="mdi:magnify"></ha-icon>
        <input
          type="search"
          autocomplete="off"
          maxlength=${200}
          aria-label=${W.search}
          placeholder=${W.search}
          .value=${n}
          @input=${d=>this.select({search:ue(d)},op)}
        />
      </div>
      ${yt(W.causes,l,i,d=>this.select({cause:d}))}`}renderRows(e){let r=i=>{this.select({date:e.date,offset:i,until:i?e.end:void 0}),this.renderRoot.querySelector("section")?.scrollIntoView({block:"start"})};return a`<brain-activity-list .hass=${this.hass} .activity=${e}></brain-activity-list>
      ${Ze({offset:e.offset,size:50,total:e.total,turn:r},this.formats)}`}renderEmpty({seen:e,gaps:r}){if(!e)return G(W.unseen,a`<p>${W.unseenDetail}</p>`,"mdi:eye-off-outline");if(this.answered?.cause||this.answered?.search){let n=()=>{this.select({cause:void 0,search:""}),this.focusOn("section")};return G(W.noMatch,x({label:W.clear,onClick:n}),"mdi:magnify")}let i=r.length?W.partlyQuiet:W.quiet;return G(i,a`<p>${W.quietDetail}</p>`,"mdi:sleep")}select(e,r=0){this.selection.value={...this.selection.value,offset:0,until:void 0,...e},window.clearTimeout(this.typing),this.typing=window.setTimeout(()=>{this.activity.refresh()},r)}};Jt.styles=[T,te,f`
      .body {
        padding: 12px 16px 16px;
      }
      section.body {
        padding-bottom: 8px;
        transition: opacity 0.15s 0.15s;
      }
      section[aria-busy="true"] {
        opacity: 0.5;
      }
      section > .alert:first-child {
        margin-top: 4px;
      }
      .days {
        display: flex;
        align-items: center;
        margin-inline: -8px;
      }
      .days > :last-child {
        margin-inline-start: auto;
      }
      .days .icon:dir(rtl) {
        scale: -1 1;
      }
      /* The browser's own date picker, behind the day as the user's profile writes it. */
      .days label {
        position: relative;
        flex: 0 1 180px;
        padding: 8px 0;
        border-radius: 8px;
        font-size: var(--ha-font-size-l, 16px);
        font-weight: 500;
        text-align: center;
      }
      .days label:hover {
        background: var(--quiet-fill);
      }
      .days label:focus-within {
        outline: 2px solid var(--accent);
      }
      .days input {
        position: absolute;
        inset: 0;
        height: 100%;
        opacity: 0;
        cursor: pointer;
      }
    `],c([M()],Jt.prototype,"answered",2),Jt=c([h("brain-activity-view")],Jt)});var y,ne=m(()=>{"use strict";y={name:"Diagnostics",jump:"Go to",parts:{checks:"Checks",habits:"Habits",files:"File changes",model:"Model",rehearsal:"Rehearsal",report:"Bug report"},problems:"Problems",checks:"House checks",checksEmpty:"There are no checks.",checksHelp:"How each check last ended, its open findings, and how you have answered it.",checkStates:{failed:"Failed",skipped:"Skipped",waiting:"Not run yet",off:"Turned off",ran:"Ran"},tally:(s,t)=>`${s} ${t.toLowerCase()}`,ran:s=>`Ran ${s}`,lastRan:s=>`Last ran ${s}`,neverRan:"Has never run",onTrial:"On trial",guesses:(s,t,e)=>`Questions: ${s} asked, ${t} answered yes, ${e} answered no`,measures:"What brAIn has measured",measuresHelp:"Some checks compare the house with its own past. Each waits for its measure.",measuresEmpty:"Nothing has been measured since Home Assistant started.",readiness:{collecting:"Collecting",ready:"Ready",unavailable:"Unavailable"},readyOn:s=>`Expected to be ready on ${s}.`,shadow:"Checks on trial",shadowHelp:"A check on trial runs, but its findings are only counted here.",shadowEmpty:"No check is on trial.",settled:"Findings you have answered",settledEmpty:"What you mark as fixed or wrong is listed here, while that keeps it off the list.",endings:{fixed:"Fixed",wrong:"Wrong"},unsettle:"Report it again",unsettled:s=>`Will be reported whenever brAIn sees it: ${s}`,ledger:"What brAIn has seen",since:s=>`Since ${s}`,ledgerEmpty:"No history has been read yet.",daysSeen:"Days seen",changes:"Changes",presses:"By hand or voice",cause:"Cause",nearMisses:"Nearly a habit",nearMissesEmpty:"Nothing came close to being a proposal.",refusedConditions:"Automations you override that brAIn left alone",oneOffs:"One-offs",oneOffCounts:{queued:"Queued",proposed:"Proposed",armed:"Armed",overdue:"Overdue",fired:"Fired",refused:"Refused"},oneOffLimits:(s,t)=>`At most ${s} can be armed. One that has waited ${t} days also counts as overdue.`,runs:"Run journal",noModel:"No model is set up. Each run of a language model would be listed here.",usage:(s,t,e)=>`The model is ${s}. Tokens counted today: ${t} of ${e}.`,runsEmpty:"It has not been asked anything yet.",purposes:{one_off:"One-off",analysis:"Analysis"},tokensUnknown:"tokens not reported",runId:s=>`Run ${s}`,runAnswered:"Answered",runFailed:"Failed",scorecard:"Scorecard of proposals",scorecardEmpty:"Your answers will be counted here.",score:(s,t)=>`${s} accepted, ${t} declined`,paused:"Paused",resume:"Resume",resumed:s=>`Resumed: ${s}`,answers:"Your answers",answersEmpty:"You have not answered a proposal yet.",outcomes:{accepted:"Accepted",declined:"Declined"},edits:"Changes to your files",editsEmpty:"brAIn has not changed any file.",undone:"Undone"}});var ta,ap,oe,ea,rn,er,Yf,Vf,ra=m(()=>{_e();ta=Symbol.for(""),ap=s=>{if(s?.r===ta)return s?._$litStatic$},oe=(s,...t)=>({_$litStatic$:t.reduce((e,r,i)=>e+(n=>{if(n._$litStatic$!==void 0)return n._$litStatic$;throw Error(`Value passed to 'literal' function must be a 'literal' result: ${n}. Use 'unsafeStatic' to pass non-literal values, but
            take care to ensure page security.`)})(r)+s[i+1],s[0]),r:ta}),ea=new Map,rn=s=>(t,...e)=>{let r=e.length,i,n,o=[],l=[],d,u=0,g=!1;for(;u<r;){for(d=t[u];u<r&&(n=e[u],(i=ap(n))!==void 0);)d+=i+t[++u],g=!0;u!==r&&l.push(n),o.push(d),u++}if(u===r&&o.push(t[r]),g){let v=o.join("$$lit$$");(t=ea.get(v))===void 0&&(o.raw=o,ea.set(v,t=o)),e=l}return s(t,...e)},er=rn(a),Yf=rn(He),Vf=rn(Nn)});var sa=m(()=>{ra()});var O,ae=m(()=>{"use strict";$();S();Ie();pe();Z();z();jt();F();O=class extends E{constructor(){super();this.action=new B(this);this.refusalHasRow=!1;new ye(this,"li[tabindex]",()=>this.renderRoot.querySelector("h3"))}focus(e){this.renderRoot.querySelector("h3")?.focus(e)}render(){this.refusalHasRow=!1;let e=this.renderBody();return a`<ha-card>
      <section class="stack" aria-labelledby="heading">
        <h3 id="heading" tabindex="-1">${this.heading}</h3>
        ${this.refusalHasRow?p:this.action.renderFailure()} ${e}
      </section>
    </ha-card>`}renderRows(e,r){if(!e.length)return a`<p class="secondary">${r}</p>`;let{failure:i}=this.action,n=({command:o})=>!!(i&&i.of===o);return this.refusalHasRow||=e.some(n),a`<ul class="stack">
      ${Q(e,({command:o},l)=>o??l,o=>a`<li class="row" tabindex="-1">
            <div>
              <p>${o.title}</p>
              ${o.details.map(l=>l?a`<p class="secondary">${l}</p>`:p)}
            </div>
            ${o.end} ${n(o)?this.action.renderFailure():p}
          </li>`)}
    </ul>`}async command(e,r){await this.action.run(e,r),I(this,"brain-changed")}static{this.styles=[T,f`
      section {
        padding: 16px;
      }
      .row {
        display: flex;
        align-items: center;
        gap: 8px;
      }
      .row > div {
        flex: 1;
      }
      .row:has(> .alert) {
        flex-wrap: wrap;
      }
      .row > .alert {
        flex-basis: 100%;
      }
    `]}};c([b({attribute:!1})],O.prototype,"data",2)});function ys({label:s,on:t,onClick:e,describedBy:r}){return a`<button
    type="button"
    class="toggle"
    role="switch"
    aria-checked=${t}
    aria-describedby=${r??p}
    @click=${e}
  >
    <span class="track"></span>${s}
  </button>`}var vs,sn=m(()=>{"use strict";$();vs=f`
  .toggle {
    display: flex;
    align-items: center;
    gap: 12px;
    width: fit-content;
    min-height: 40px;
    padding: 0;
    border: none;
    border-radius: 8px;
    background: none;
    color: inherit;
    font: inherit;
    font-weight: 500;
    text-align: start;
    cursor: pointer;
  }
  .track {
    flex: none;
    width: 44px;
    padding: 3px;
    border: 1px solid;
    border-radius: 12px;
    background: color-mix(in srgb, currentColor 15%, transparent);
    color: var(--secondary-text-color);
  }
  .track::before {
    content: "";
    display: block;
    width: 16px;
    height: 16px;
    border: 8px solid;
    border-radius: 50%;
    transition: margin 0.15s;
  }
  [aria-checked="true"] .track {
    color: var(--primary-color);
  }
  [aria-checked="true"] .track::before {
    margin-inline-start: 20px;
  }
`});function na(s,t){return s.connection.sendMessagePromise({type:"brain/captures/enable",enabled:t})}function oa(s,t){return s.connection.sendMessagePromise({type:"brain/captures/get",run_id:t})}function aa(s,t){return s.connection.sendMessagePromise({type:"brain/captures/export",run_id:t})}function la(s,t){return s.connection.sendMessagePromise({type:"brain/captures/delete",run_id:t})}var ia,nn=m(()=>{"use strict";ce();ia=Yt("brain/captures/list")});var j,on=m(()=>{"use strict";U();j={name:"Capture",switch:"Capture the analyst's runs",records:"Each analysis is kept as one file, which a prompt can be scored against. It holds:",recorded:["your question and all that the model was told, with brAIn's memory and your notes","the id, name, aliases, area, state and readings of every entity that it could have looked up, including who is at home","the history that it looked up, its answer and the cost","later, the ending that you give each finding (fixed or wrong), and your notes and answers"],where:s=>`What looks like a secret is removed first. The newest ${s} are kept in .cache/brain/captures in your configuration folder, where a file editor or a network share can see them. brAIn sends them nowhere. A backup made by Home Assistant Core leaves that folder out; one made by the Supervisor has not been tested.`,off:"Nothing has been captured.",noModel:"No model is set up, so there is no run to capture.",waiting:"Nothing yet. The next analysis will be listed here.",kept:"Capture is off. These files stay, and your answers are still added to them.",readFirst:"The files hold real names, so view one before you share it.",damaged:"A file that brAIn cannot read",endings:(s,t)=>`${s} of ${X(t,"finding")} answered`,noFindings:"No findings to answer",ended:"Has an ending",notEnded:"No ending",size:s=>`${s} kB`,view:"View",hide:"Hide",file:"The file, as it is on disk",export:"Export",delete:"Delete",sure:"Delete this file? There is no Undo.",confirm:"Delete it",deleted:s=>`Capture deleted: ${s}`}});var Y,Cr=m(()=>{"use strict";Y={name:"Insights",empty:"No insights yet",noModel:"The analyst is off",purpose:"It answers questions about your house, and looks for faults that the checks miss.",setUp:"Set up a model",where:"On that page, a key goes under Reconfigure in the \u22EE menu, and an AI Task entity under the cog.",analyse:"Review the house",model:s=>`Model: ${s}`,nextReview:s=>`Next review ${s}`,review:"A review of the house",scheduled:"A scheduled review of the house",running:"The analyst is reading the house. You can leave this page.",failed:"No answer",findings:"Reported as findings",guesses:"Questions for you",leftOut:"Left out",answer:"Answer on Findings",dismissed:s=>`Dismissed: ${s}`}});var Fe,Pr=m(()=>{"use strict";$();S();P();U();F();Fe=class extends J{constructor(){super(...arguments);this.text="";this.label="";this.outcome=""}render(){return a`
      <pre dir="ltr" tabindex="0" role="group" aria-label=${this.label}>${this.text}</pre>
      <div class="inline">
        <span class="secondary small" role="status">${this.outcome}</span>
        <slot></slot>
        ${x({label:w.copy,onClick:()=>this.copy()})}
      </div>
    `}async copy(){try{await navigator.clipboard.writeText(this.text),this.outcome=w.copied}catch{this.outcome=this.copySelection()?w.copied:w.copyByHand}}copySelection(){let e=i=>{i.clipboardData?.setData("text/plain",this.text),i.preventDefault()};getSelection()?.selectAllChildren(this.block),document.addEventListener("copy",e);let r=document.execCommand("copy");return document.removeEventListener("copy",e),r&&getSelection()?.removeAllRanges(),r}};Fe.styles=[T,f`
      :host {
        border-radius: 8px;
        background: var(--quiet-fill);
      }
      pre {
        margin: 0;
        padding: 12px 12px 4px;
        overflow-x: auto;
        font: var(--ha-font-size-s, 12px) / 1.5 var(--ha-font-family-code, monospace);
        user-select: text;
      }
      :host([long]) pre {
        max-height: min(60dvh, 480px);
        border-bottom: 1px solid var(--divider-color);
        white-space: pre-wrap;
      }
      :host([long]) .inline {
        padding-top: 4px;
      }
      .inline {
        justify-content: end;
        padding: 0 4px 4px;
      }
    `],c([b()],Fe.prototype,"text",2),c([b()],Fe.prototype,"label",2),c([M()],Fe.prototype,"outcome",2),c([Zr("pre")],Fe.prototype,"block",2),Fe=c([h("brain-code")],Fe)});function xs(s,t){let e=document.createElement("a");e.href=URL.createObjectURL(new Blob([t],{type:"application/octet-stream"})),e.download=s,e.click(),window.setTimeout(()=>URL.revokeObjectURL(e.href),6e4)}var an=m(()=>{"use strict"});var Qe,da=m(()=>{"use strict";$();S();ne();pe();Cr();Z();Pr();P();an();z();U();F();be();nn();on();Qe=class extends E{constructor(){super(...arguments);this.asking=!1;this.action=new B(this)}get heading(){let{model:e,question:r}=this.capture;return e===null?j.damaged:r??Y.review}render(){let{id:e,model:r,findings:i,endings:n}=this.capture,o=i?j.endings(n,i):j.noFindings;return a`<article class="stack" aria-labelledby="title">
      <div>
        <header>
          <p id="title">${this.heading}</p>
          ${n?H(j.ended,"good"):H(j.notEnded)}
        </header>
        ${r===null?p:a`<p class="secondary">${o}</p>`}
        <p class="secondary small">${this.facts}</p>
        <p class="secondary small">${y.runId(e)}</p>
      </div>
      ${this.action.renderFailure()} ${this.asking?this.renderQuestion():this.renderButtons()}
      ${this.text===void 0?p:a`<brain-code long .text=${this.text} .label=${j.file}></brain-code>`}
    </article>`}get facts(){let{at:e,model:r,tokens:i,bytes:n}=this.capture,{formats:o}=this,l=i===null?null:w.tokens(o.number(i)),d=j.size(o.number(Math.ceil(n/1e3)));return[o.dateTime(e),r,l,d].filter(Boolean).join(" \xB7 ")}renderButtons(){let{action:e}=this;return a`<div class="inline">
      ${x({label:this.text===void 0?j.view:j.hide,look:"tonal",busy:e.running==="view",onClick:()=>e.run("view",()=>this.toggle())})}
      ${x({label:j.export,busy:e.running==="export",onClick:()=>e.run("export",()=>this.save())})}
      ${x({label:j.delete,id:"delete",onClick:()=>this.ask(!0)})}
    </div>`}renderQuestion(){return a`<div class="inline" role="group" aria-labelledby="sure">
      <p id="sure">${j.sure}</p>
      <div class="inline">
        ${x({label:j.confirm,look:"filled",busy:this.action.running==="delete",onClick:()=>this.action.run("delete",()=>this.removeIt())})}
        ${x({label:w.cancel,id:"cancel",onClick:()=>this.ask(!1)})}
      </div>
    </div>`}ask(e){return this.asking=e,this.focusOn(e?"#cancel":"#delete")}async toggle(){this.text=this.text===void 0?(await oa(this.hass,this.capture.id)).text:void 0}async save(){let{filename:e,text:r}=await aa(this.hass,this.capture.id);this.text!==void 0&&(this.text=r),xs(e,r)}async removeIt(){await la(this.hass,this.capture.id),ie({text:j.deleted(this.heading)}),I(this,"brain-changed")}};Qe.styles=[T,f`
      article.stack {
        gap: 8px;
        padding-top: 12px;
        border-top: 1px solid var(--divider-color);
      }
      header {
        display: flex;
        align-items: start;
        justify-content: space-between;
        gap: 8px;
      }
      #title {
        font-weight: 500;
      }
    `],c([b({attribute:!1})],Qe.prototype,"capture",2),c([M()],Qe.prototype,"text",2),c([M()],Qe.prototype,"asking",2),Qe=c([h("brain-capture")],Qe)});var $s,tr,pa=m(()=>{"use strict";$();S();Ie();ae();Z();Ae();Ar();ce();sn();nn();on();da();$s=5,tr=class extends O{constructor(){super(...arguments);this.offset=0;this.heading=j.name;this.list=new V(this,ia)}willUpdate(e){e.get("data")&&this.list.refresh()}renderBody(){let{state:e}=this.list;if(e.is!=="loaded")return ge(e,()=>this.list.refresh());let{enabled:r,limit:i,problem:n}=e.data;return a`
      ${ys({label:j.switch,on:r,describedBy:"records",onClick:()=>this.command("switch",()=>na(this.hass,!r))})}
      <div id="records" class="secondary">
        <p>${j.records}</p>
        <ul>
          ${j.recorded.map(o=>a`<li>${o}</li>`)}
        </ul>
        <p>${j.where(i)}</p>
      </div>
      ${n?$e(n):p} ${this.renderFiles(e.data)}
    `}renderFiles({enabled:e,captures:r}){let i=r.length;if(!i){let l=this.data.model.name?j.waiting:j.noModel;return a`<p>${e?l:j.off}</p>`}let n=Math.min(this.offset,(Math.ceil(i/$s)-1)*$s),o=l=>this.offset=l;return a`<p>${e?p:j.kept} ${j.readFirst}</p>
      <ul class="stack">
        ${Q(r.slice(n,n+$s),({id:l})=>l,l=>a`<li tabindex="-1">
              <brain-capture .hass=${this.hass} .capture=${l}></brain-capture>
            </li>`)}
      </ul>
      ${Ze({offset:n,size:$s,total:i,turn:o},this.formats)}`}};tr.styles=[O.styles,vs,f`
      #records ul {
        margin: 4px 0 8px;
        padding-inline-start: 20px;
        list-style: disc;
      }
    `],c([M()],tr.prototype,"offset",2),tr=c([h("brain-captures-section")],tr)});function ca(s){return s.connection.sendMessagePromise({type:"brain/insights/analyse"})}function ma(s,t){return s.connection.sendMessagePromise({type:"brain/insights/dismiss",insight_id:t})}var ws,ks=m(()=>{"use strict";ce();ws=Gt("brain/insights/subscribe")});function ua(s){return s.connection.sendMessagePromise({type:"brain/rehearse"})}function ha(s){return s.connection.sendMessagePromise({type:"brain/rehearse",confirm:!0})}var fa=m(()=>{"use strict"});var re,ga=m(()=>{"use strict";re={name:"Rehearsal",help:"Tests brAIn in your own house. It plants a few harmless automations with known defects, sees whether it finds them, and takes them out again. You are asked first.",show:"Show what would be planted",again:"Rehearse again",plan:"What would be planted",yaml:"The exact YAML",confirm:"Plant them and rehearse",running:"Rehearsing. If you leave this page, brAIn still takes everything out.",finished:s=>`RehearsedEntity ${s}`,checks:"The checks",analyst:"The analyst",recall:"Recall: planted defects that were found",precision:"Precision: reports that were right",noReports:"Precision: nothing was reported",verdicts:{found:"Found",missed:"Missed",blind:"Could not look",falseAlarm:"False alarm",quiet:"Left alone"}}});function dp({id:s,check:t},e,r){let i=o=>o.some(l=>l.id===s),n=[];return i(e.hits)&&n.push("found"),i(e.misses)&&n.push(t&&r.includes(t)?"blind":"missed"),i(e.false_alarms)?n.push("falseAlarm"):t||n.push(r.length?"blind":"quiet"),n}var lp,Ts,kt,ba=m(()=>{"use strict";$();S();ae();Z();Pr();P();U();fa();ga();lp={found:"good",quiet:"good",blind:"warning",missed:"bad",falseAlarm:"bad"};kt=class extends O{constructor(){super(...arguments);this.heading=re.name}connectedCallback(){super.connectedCallback(),Ts&&this.action.run("run",()=>this.collect())}renderBody(){return this.plan?this.renderPlan(this.plan):this.action.running==="run"?fe(re.running):a`
      ${this.outcome?this.renderOutcome(this.outcome):a`<p class="secondary">${re.help}</p>`}
      <div>
        ${x({label:this.outcome?re.again:re.show,id:"show",look:"tonal",busy:this.action.running!==void 0,onClick:()=>this.action.run("show",()=>this.show())})}
      </div>
    `}renderPlan({planted:e,explanation:r,yaml:i}){let n=this.action.running!==void 0,o=e.map(({id:l,description:d})=>({title:d,details:[l]}));return a`
      <h4>${re.plan}</h4>
      ${this.renderRows(o,"")}
      ${N(re.yaml,a`<brain-code long .text=${i} .label=${re.yaml}></brain-code>`)}
      <div id="terms" tabindex="-1" role="status">
        ${fe(n?re.running:r)}
      </div>
      <div class="inline">
        ${x({label:re.confirm,look:"filled",busy:n,onClick:()=>this.run()})}
        ${x({label:w.cancel,disabled:n,onClick:()=>this.cancel()})}
      </div>
    `}renderOutcome({planted:e,checks:r,analyst:i,summary:n,at:o}){return a`<div>
        <p id="summary" tabindex="-1">${n}</p>
        <p class="secondary small">${re.finished(this.formats.dateTime(o))}</p>
      </div>
      ${this.renderMarks(re.checks,e,r,Object.keys(r.could_not_look))}
      ${i?this.renderMarks(re.analyst,e,i,[]):p}`}renderMarks(e,r,i,n){let o=r.map(d=>({title:d.description,details:[],end:dp(d,i,n).map(u=>H(re.verdicts[u],lp[u]))})).filter(({end:d})=>d.length),l=i.hits.length+i.false_alarms.length;return a`<h4>${e}</h4>
      ${Re([[l?re.precision:re.noReports,this.formats.percent(i.precision)],[re.recall,this.formats.percent(i.recall)]])}
      ${this.renderRows(o,"")}`}async show(){this.plan=await ua(this.hass),await this.focusOn("#terms")}cancel(){return this.plan=void 0,this.focusOn("#show")}async run(){this.outcome=void 0,Ts=ha(this.hass).then(e=>({...e,at:new Date().toISOString()})),await this.command("run",()=>this.collect()),this.plan=void 0,await this.focusOn(this.outcome?"#summary":"h3")}async collect(){try{this.outcome=await Ts}finally{!this.outcome&&this.isConnected&&(Ts=void 0)}}};kt.styles=[O.styles,f`
      h4 {
        margin: 4px 0 0;
        font-weight: 500;
      }
    `],c([M()],kt.prototype,"plan",2),c([M()],kt.prototype,"outcome",2),kt=c([h("brain-rehearsal-section")],kt)});function ya(s,t){return s.connection.sendMessagePromise({type:"brain/report",hide_names:t})}var va=m(()=>{"use strict"});var Ne,xa=m(()=>{"use strict";Ne={name:"Report for a bug",help:"One text to attach to a bug, with faults first. What looks like a secret is removed, and brAIn sends it nowhere. Readings and times of day remain even with names hidden, so read it before you share it.",hideNames:"Hide names",make:"View the report",again:"Refresh",text:"The report",download:"Download",filename:"brain-report.txt"}});var Tt,$a=m(()=>{"use strict";$();S();ae();Pr();P();an();sn();va();xa();Tt=class extends O{constructor(){super(...arguments);this.hideNames=!1;this.heading=Ne.name}renderBody(){let{text:e}=this;return a`
      <p class="secondary">${Ne.help}</p>
      <div class="inline spread">
        ${ys({label:Ne.hideNames,on:this.hideNames,onClick:()=>this.flip()})}
        ${x({label:e===void 0?Ne.make:Ne.again,look:"tonal",busy:this.action.running!==void 0,onClick:()=>this.make()})}
      </div>
      ${e===void 0?p:a`<brain-code long .text=${e} .label=${Ne.text}>
              ${x({label:Ne.download,onClick:()=>xs(Ne.filename,e)})}
            </brain-code>`}
    `}async flip(){this.action.running||(this.hideNames=!this.hideNames,this.text!==void 0&&(this.text=void 0,await this.make()))}make(){return this.action.run("make",async()=>{this.text=(await ya(this.hass,this.hideNames)).text})}};Tt.styles=[O.styles,vs],c([M()],Tt.prototype,"hideNames",2),c([M()],Tt.prototype,"text",2),Tt=c([h("brain-report-section")],Tt)});function ka(s,{check:t,subject:e}){return s.connection.sendMessagePromise({type:"brain/findings/unsettle",check:t,subject:e})}function Ta(s,t){return s.connection.sendMessagePromise({type:"brain/scorecard/resume",producer:t})}var wa,_s=m(()=>{"use strict";ce();wa=Yt("brain/diagnostics")});var Rs,_a=m(()=>{"use strict";S();P();ne();ae();Rs=class extends O{constructor(){super(...arguments);this.heading=y.answers}renderBody(){let e=this.data.answers.map(({at:r,title:i,outcome:n,note:o})=>({title:i,details:[o&&`\u201C${o}\u201D`,this.formats.dateTime(r)],end:H(y.outcomes[n],n==="accepted"?"good":void 0)}));return this.renderRows(e,y.answersEmpty)}};Rs=c([h("brain-answers-section")],Rs)});function Sa({enabled:s,status:t}){return s?t??"waiting":"off"}var pp,Ra,Mr,Ea=m(()=>{"use strict";$();S();Xi();P();Ui();ne();ae();pp=["ran","skipped","failed","waiting","off"],Ra={ran:"good",skipped:"warning",failed:"bad"};Mr=class extends O{constructor(){super(...arguments);this.heading=y.checks}renderBody(){let e=hs(this.data.checks,({family:r})=>r);return a`<p class="secondary">${e.length?y.checksHelp:y.checksEmpty}</p>
      <div>${e.map(([r,i])=>this.renderFamily(r,i))}</div>`}renderFamily(e,r){let i=r.map(Sa),n=pp.map(o=>{let l=i.filter(d=>d===o).length;return l?H(y.tally(l,y.checkStates[o]),Ra[o]):p});return N(a`<span class="family">${e}</span><span class="inline">${n}</span>`,Qi(e,r,this.formats,o=>this.renderCheck(o)),i.includes("failed"))}renderCheck(e){let{guesses:r}=e;return a`
      <p>${e.label} ${e.shadow?H(y.onTrial,"accent"):p}</p>
      <p class="standing inline secondary small">
        <span>${this.renderState(e)}</span><span>${e.id}</span>
      </p>
      ${e.enabled&&e.reason?a`<p class="small">${e.reason}</p>`:p}
      ${r?a`<p class="small">${y.guesses(r.asked,r.yes,r.no)}</p>`:p}
    `}renderState(e){let r=Sa(e),i=e.last_ran&&this.formats.dateTime(e.last_ran);return r==="ran"?i?y.ran(i):y.checkStates.ran:a`${H(y.checkStates[r],Ra[r])}
    ${i?y.lastRan(i):y.neverRan}`}};Mr.styles=[O.styles,f`
      details {
        border-top: 1px solid var(--divider-color);
      }
      summary {
        width: auto;
        min-height: 44px;
        padding: 4px 0;
        color: inherit;
      }
      .family {
        flex: 1 0 auto;
        text-transform: capitalize;
      }
      summary .inline {
        justify-content: end;
        gap: 4px;
      }
      .pill {
        color: var(--primary-text-color);
        white-space: nowrap;
      }
      .standing {
        gap: 0 16px;
      }
      th:first-child {
        width: 100%;
      }
    `],Mr=c([h("brain-checks-section")],Mr)});function ln(s,t){return s.connection.sendMessagePromise({type:"brain/undo",edit_id:t})}function Ss(s){return{id:s,run:async t=>(await ln(t,s)).summary}}var Es=m(()=>{"use strict"});var As,Aa=m(()=>{"use strict";S();P();Es();U();be();ne();ae();As=class extends O{constructor(){super(...arguments);this.heading=y.edits}renderBody(){let e=this.data.edits.map(r=>({command:r.edit_id,title:r.title,details:[`${r.file} \xB7 ${this.formats.dateTime(r.at)}`],end:r.undone?H(y.undone):this.renderUndo(r)}));return this.renderRows(e,y.editsEmpty)}renderUndo({edit_id:e,title:r}){return x({label:w.undo,name:`${w.undo}: ${r}`,busy:this.action.running===e,onClick:()=>this.command(e,async()=>Wt(e,(await ln(this.hass,e)).summary))})}};As=c([h("brain-edits-section")],As)});function Cs(s,t){if(!s.length)return p;let e=s.map(({start:r,end:i})=>a`<li>${w.gap(t.dateTime(r),t.dateTime(i))}</li>`);return N(w.gaps(s.length),a`<ul>
      ${e}
    </ul>`)}var dn=m(()=>{"use strict";$();P();U()});var Ps,Ca=m(()=>{"use strict";$();S();P();dn();ne();ae();Ps=class extends O{constructor(){super(...arguments);this.heading=y.ledger}renderBody(){let{since:e,days_seen:r,changes:i,presses:n,causes:o,gaps:l}=this.data.ledger,{formats:d}=this;if(!e)return a`<p class="secondary">${y.ledgerEmpty}</p>`;let u=[[y.daysSeen,r],[y.changes,i],[y.presses,n]];return a`
      <p class="secondary">${y.since(d.dateTime(e))}</p>
      ${Re(u.map(([g,v])=>[g,d.number(v)]))}
      ${o.length?this.renderCauses():p} ${Cs(l,d)}
    `}renderCauses(){return a`<table>
      <thead>
        <tr>
          <th scope="col">${y.cause}</th>
          <th scope="col" class="count">${y.changes}</th>
        </tr>
      </thead>
      <tbody>
        ${this.data.ledger.causes.map(({label:e,count:r})=>a`<tr>
              <th scope="row">${e}</th>
              <td class="count">${this.formats.number(r)}</td>
            </tr>`)}
      </tbody>
    </table>`}};Ps=c([h("brain-ledger-section")],Ps)});var cp,Ms,Pa=m(()=>{"use strict";$();S();P();ne();ae();cp={collecting:"accent",ready:"good",unavailable:"warning"},Ms=class extends O{constructor(){super(...arguments);this.heading=y.measures}renderBody(){let e=this.data.measures.map(r=>({title:r.label,details:[r.detail,this.expectation(r)],end:H(y.readiness[r.state],cp[r.state])}));return a`${e.length?a`<p class="secondary">${y.measuresHelp}</p>`:p}
    ${this.renderRows(e,y.measuresEmpty)}`}expectation({state:e,ready_at:r}){if(e!=="collecting"||!r)return null;let{formats:i}=this;return y.readyOn(i.day(i.place(r).date,"long"))}};Ms=c([h("brain-measures-section")],Ms)});function _t(s){return a`<ul class="stack">
    ${s.map(({title:t,reason:e})=>a`<li>
          <p>${t}</p>
          <p class="secondary">${e}</p>
        </li>`)}
  </ul>`}var Os=m(()=>{"use strict";$()});var Ds,Ma=m(()=>{"use strict";$();S();Os();ne();ae();Ds=class extends O{constructor(){super(...arguments);this.heading=y.nearMisses}renderBody(){let{near_misses:e,ledger:r}=this.data,i=r.since?y.nearMissesEmpty:y.ledgerEmpty;return e.length?_t(e):a`<p class="secondary">${i}</p>`}};Ds=c([h("brain-near-misses-section")],Ds)});var mp,Or,Oa=m(()=>{"use strict";$();S();P();ne();ae();mp=["queued","proposed","armed","overdue","fired","refused"],Or=class extends O{constructor(){super(...arguments);this.heading=y.oneOffs}renderBody(){let e=this.data.one_offs;return a`
      ${Re(mp.map(r=>[y.oneOffCounts[r],this.formats.number(e[r])]))}
      <p class="secondary">${y.oneOffLimits(e.max_armed,e.overdue_days)}</p>
    `}};Or.styles=[O.styles,f`
      .figures {
        grid-auto-flow: row;
        grid-template-columns: repeat(3, 1fr);
      }
    `],Or=c([h("brain-one-offs-section")],Or)});var Hs,Da=m(()=>{"use strict";S();Z();ne();ae();Hs=class extends O{constructor(){super(...arguments);this.heading=y.problems}willUpdate(){this.hidden=this.data.problems.length===0}renderBody(){return this.data.problems.map($e)}};Hs=c([h("brain-problems-section")],Hs)});var Ls,Ha=m(()=>{"use strict";S();Os();ne();ae();Ls=class extends O{constructor(){super(...arguments);this.heading=y.refusedConditions}willUpdate(){this.hidden=this.data.refused_conditions.length===0}renderBody(){return _t(this.data.refused_conditions)}};Ls=c([h("brain-refused-conditions-section")],Ls)});var La,Is,Ia=m(()=>{"use strict";$();S();P();U();ne();ae();La=5,Is=class extends O{constructor(){super(...arguments);this.heading=y.runs}renderBody(){let{name:e,tokens_today:r,daily_limit:i,runs:n}=this.data.model,{formats:o}=this,l=n.map(u=>this.row(u)),d=l.slice(La);return a`
      <p class="secondary">
        ${e?y.usage(e,o.number(r),o.number(i)):y.noModel}
      </p>
      ${e||l.length?this.renderRows(l.slice(0,La),y.runsEmpty):p}
      ${d.length?N(w.earlier(d.length),this.renderRows(d,"")):p}
    `}row({id:e,at:r,purpose:i,model:n,tokens:o,reason:l}){let{formats:d}=this,u=o===null?y.tokensUnknown:w.tokens(d.number(o));return{title:`${y.purposes[i]} \xB7 ${d.dateTime(r)}`,details:[l,`${n} \xB7 ${u}`,y.runId(e)],end:l?H(y.runFailed,"bad"):H(y.runAnswered,"good")}}};Is=c([h("brain-runs-section")],Is)});var Fs,Fa=m(()=>{"use strict";$();S();P();be();_s();ne();ae();Fs=class extends O{constructor(){super(...arguments);this.heading=y.scorecard}renderBody(){let e=this.data.scorecard.map(r=>({command:r.producer,title:r.label,details:[y.score(r.accepted,r.declined)],end:r.paused?this.renderPaused(r):p}));return this.renderRows(e,y.scorecardEmpty)}renderPaused({producer:e,label:r}){return a`${H(y.paused,"warning")}
    ${x({label:y.resume,name:`${y.resume}: ${r}`,busy:this.action.running===e,onClick:()=>this.command(e,async()=>{await Ta(this.hass,e),ie({text:y.resumed(r)})})})}`}};Fs=c([h("brain-scorecard-section")],Fs)});function Na({check:s,subject:t}){return`${s} ${t}`}var Ns,Dr,Ua=m(()=>{"use strict";$();S();P();Ar();be();_s();ne();ae();Ns=10;Dr=class extends O{constructor(){super(...arguments);this.offset=0;this.heading=y.settled}renderBody(){let{settled:e}=this.data,r=e.length,i=Math.max(Math.ceil(r/Ns)-1,0),n=Math.min(this.offset,i*Ns),o=e.slice(n,n+Ns).map(d=>({command:Na(d),title:d.title,details:[d.note&&`\u201C${d.note}\u201D`,`${y.endings[d.ending]} \xB7 ${this.formats.dateTime(d.at)}`],end:this.renderUnsettle(d)})),l=d=>this.offset=d;return a`${this.renderRows(o,y.settledEmpty)}
    ${Ze({offset:n,size:Ns,total:r,turn:l},this.formats)}`}renderUnsettle(e){let r=Na(e);return x({label:y.unsettle,name:`${y.unsettle}: ${e.title}`,busy:this.action.running===r,onClick:()=>this.command(r,async()=>{await ka(this.hass,e),ie({text:y.unsettled(e.title)})})})}};c([M()],Dr.prototype,"offset",2),Dr=c([h("brain-settled-section")],Dr)});var Us,qa=m(()=>{"use strict";$();S();ne();ae();Us=class extends O{constructor(){super(...arguments);this.heading=y.shadow}renderBody(){let e=this.data.shadow.map(({summary:r})=>({title:r,details:[]}));return a`${e.length?a`<p class="secondary">${y.shadowHelp}</p>`:p}
    ${this.renderRows(e,y.shadowEmpty)}`}};Us=c([h("brain-shadow-section")],Us)});var za,Hr,Ba=m(()=>{"use strict";S();sa();pa();ht();ks();wt();ba();$a();z();Ce();Ae();ce();F();_s();ne();_a();Ea();Aa();Ca();Pa();Ma();Oa();Da();Ha();Ia();Fa();Ua();qa();za=[["checks",[oe`brain-checks-section`,oe`brain-measures-section`,oe`brain-shadow-section`,oe`brain-settled-section`]],["habits",[oe`brain-ledger-section`,oe`brain-near-misses-section`,oe`brain-refused-conditions-section`,oe`brain-scorecard-section`,oe`brain-answers-section`,oe`brain-one-offs-section`]],["files",[oe`brain-edits-section`]],["model",[oe`brain-runs-section`,oe`brain-captures-section`]],["rehearsal",[oe`brain-rehearsal-section`]],["report",[oe`brain-report-section`]]],Hr=class extends E{constructor(){super();this.diagnostics=new V(this,wa);this.refresh=()=>this.diagnostics.refresh();for(let e of[Ve,Vt,ws])yo(this,e,this.refresh)}render(){let{state:e}=this.diagnostics;if(e.is!=="loaded")return er`<ha-card>${ge(e,this.refresh)}</ha-card>`;let r=i=>er`<${i} .hass=${this.hass} .data=${e.data}></${i}>`;return er`<div class="stack" @brain-changed=${this.refresh}>
      ${r(oe`brain-problems-section`)}
      <nav class="inline" aria-label=${y.jump}>
        ${za.map(([i])=>er`<button type="button" class="chip" @click=${()=>this.jumpTo(i)}><ha-icon icon="mdi:arrow-down"></ha-icon>${y.parts[i]}</button>`)}
      </nav>
      ${za.map(([i,n])=>er`<div id=${i} class="stack">${n.map(r)}</div>`)}
    </div>`}jumpTo(e){let r=this.renderRoot.querySelector(`#${e} > *`);r?.focus({preventScroll:!0}),r?.scrollIntoView()}};Hr.styles=[T,te],Hr=c([h("brain-diagnostics-view")],Hr)});function ja(s,t){return s.connection.sendMessagePromise({type:"brain/ask",text:t})}var Wa=m(()=>{"use strict"});var Xe,Ga=m(()=>{"use strict";Xe={label:"Ask brAIn",example:"Tell me when the door opens",question:"Why is the hall so cold?",help:"Something to do once, scenes for a room, or a question about the house.",send:"Ask",below:{one_off:"Taken as a one-off. Its card is below.",scenes:"Sent to the scene designer. Its card is below.",analyst:"Sent to the analyst. Its card is below."},open:{proposals:"Open Proposals",insights:"Open Insights"}}});var up,hp,Ya,Rt,pn=m(()=>{"use strict";$();S();Z();P();z();Ce();vt();F();Wa();Ga();up=300,hp=240,Ya={one_off:"proposals",scenes:"proposals",analyst:"insights"},Rt=class extends E{constructor(){super(...arguments);this.tab="";this.text=new he(this,()=>"ask","");this.action=new B(this)}render(){let{routed:e,action:r}=this,i=this.text.value;return a`
      <label for="text">${Xe.label}</label>
      <div class="field">
        <input
          id="text"
          autocomplete="off"
          enterkeyhint="send"
          aria-describedby="help"
          placeholder=${this.tab===Ya.analyst?Xe.question:Xe.example}
          .value=${i}
          @input=${this.onInput}
          @keydown=${({key:n,isComposing:o})=>n==="Enter"&&!o&&this.send()}
        />
        ${x({label:Xe.send,look:"filled",busy:r.running!==void 0,disabled:!i.trim(),onClick:()=>this.send()})}
      </div>
      <p id="help" class="inline spread secondary small">
        <span>${Xe.help}</span>
        ${i.length<hp?p:a`<span>${i.length}/${up}</span>`}
      </p>
      ${r.renderFailure()}
      <div role="status">${e?this.renderRouted(e):p}</div>
    `}renderRouted({route:e,message:r}){let i=Ya[e];return i===this.tab?fe(Xe.below[e],"mdi:arrow-down"):a`<div class="alert">
      <ha-icon icon="mdi:arrow-right"></ha-icon>
      <span>${r} <a class="roomy" href="/brain/${i}">${Xe.open[i]}</a></span>
    </div>`}onInput(e){this.text.value=ue(e),this.routed=void 0}async send(){let e=this.text.value;e.trim()&&await this.action.run("ask",async()=>{this.routed=await ja(this.hass,e.trim()),this.text.value===e&&(this.text.value="");let{proposal_id:r}=this.routed;r&&this.dispatchEvent(new CustomEvent("brain-designed",{detail:r}))})}};Rt.styles=[T,te,f`
      :host {
        padding: 12px 16px;
      }
      label {
        font-weight: 500;
      }
      .field {
        display: flex;
        align-items: center;
        gap: 8px;
        margin: 4px 0;
      }
      input {
        min-width: 0;
        text-overflow: ellipsis;
      }
      .alert {
        margin-top: 8px;
      }
      a {
        white-space: nowrap;
      }
    `],c([b()],Rt.prototype,"tab",2),c([M()],Rt.prototype,"routed",2),Rt=c([h("brain-ask-bar")],Rt)});var rr,Va=m(()=>{"use strict";$();S();P();U();gt();ks();Cr();rr=class extends ee{get heading(){let{question:t,scheduled:e}=this.insight;return t||(e?Y.scheduled:Y.review)}render(){let{status:t,summary:e,reason:r,findings:i,guesses:n,left_out:o}=this.insight;return a`<article class="stack ${t}" aria-labelledby="title">
      <header>
        <ha-icon icon="mdi:text-search"></ha-icon>
        <h3 id="title" tabindex="-1">${this.heading}</h3>
        ${t==="failed"?H(Y.failed,"bad"):p}
      </header>
      <div role="status">
        ${t==="running"?a`<p class="working secondary"><i class="spinner"></i>${Y.running}</p>`:a`<p class="answer">${r??e}</p>`}
      </div>
      ${this.renderFiled(Y.findings,i.map(({title:l})=>l))}
      ${this.renderFiled(Y.guesses,n.map(({question:l})=>l))}
      ${this.renderFiled(Y.leftOut,o)} ${this.action.renderFailure()}
      ${t==="running"?p:this.renderFooter()}
    </article>`}renderFiled(t,e){return e.length?a`<div class="filed">
      <p class="secondary small">${t}</p>
      <ul aria-label=${t}>
        ${e.map(r=>a`<li>${r}</li>`)}
      </ul>
    </div>`:p}renderFooter(){let{at:t,model:e,tokens:r,findings:i,guesses:n}=this.insight,{formats:o}=this,l=[...i,...n].some(({open:u})=>u),d=r===null?null:w.tokens(o.number(r));return a`<div class="inline spread">
      <div class="inline">
        ${l?a`<a class="button tonal" href="/brain/findings">${Y.answer}</a>`:p}
        ${x({label:w.dismiss,look:l?"plain":"tonal",busy:this.action.running!==void 0,onClick:()=>this.action.run("dismiss",()=>this.dismiss())})}
      </div>
      <span class="secondary small">
        ${[o.dateTime(t),e,d].filter(Boolean).join(" \xB7 ")}
      </span>
    </div>`}async dismiss(){await ma(this.hass,this.insight.id),this.answered({text:Y.dismissed(this.heading)})}};rr.styles=[ee.styles,f`
      .failed {
        --row-tone: var(--error-color);
      }
      h3 {
        flex: 1;
      }
      .working {
        display: flex;
        align-items: center;
        gap: 8px;
      }
      .spinner {
        flex: none;
      }
      .answer {
        white-space: pre-line;
      }
      .filed {
        padding: 8px 12px;
        border-radius: 8px;
        background: var(--quiet-fill);
      }
      ul {
        padding-inline-start: 18px;
        list-style: disc;
      }
    `],c([b({attribute:!1})],rr.prototype,"insight",2),rr=c([h("brain-insight")],rr)});var Lr,Ka=m(()=>{"use strict";$();S();Ie();pn();pe();Z();P();z();jt();Ae();ce();F();be();ks();Cr();Va();Lr=class extends E{constructor(){super();this.list=new V(this,ws);this.action=new B(this);new ye(this,"brain-insight",()=>this.renderRoot.querySelector(".list"))}render(){let{state:e}=this.list;if(e.is!=="loaded")return a`<ha-card>${ge(e,()=>this.list.refresh())}</ha-card>`;let{insights:r,model:i,explanation:n}=e.data;return!i&&!n?a`<ha-card>${Kt()}</ha-card>`:a`<div class="list stack" tabindex="-1" role="group" aria-label=${Y.name}>
      <ha-card><brain-ask-bar .hass=${this.hass} tab="insights"></brain-ask-bar></ha-card>
      ${i&&r.length?this.renderToolbar(e.data,i):p}
      ${this.action.renderFailure()}
      ${Q(r,({id:o})=>o,o=>a`<ha-card>
            <brain-insight
              .hass=${this.hass}
              .insight=${o}
              @brain-answered=${({detail:l})=>ie(l)}
            ></brain-insight>
          </ha-card>`)}
      ${i&&r.length?p:this.renderNotice(e.data)}
    </div>`}renderToolbar(e,r){let i=e.next_review&&Y.nextReview(this.formats.dateTime(e.next_review));return a`<div class="toolbar inline spread">
      <span class="secondary small"
        >${[Y.model(r),i].filter(Boolean).join(" \xB7 ")}</span
      >
      ${this.renderAnalyse(e,"plain")}
    </div>`}renderNotice(e){let{model:r,explanation:i}=e,n=r?this.renderAnalyse(e,"tonal"):a`<a class="button tonal" href=${es}>${Y.setUp}</a>
          <p class="small">${Y.where}</p>`;return a`<ha-card>
      ${G(r?Y.empty:Y.noModel,a`${r?p:a`<p>${Y.purpose}</p>`}
          <p>${i}</p>
          ${n}`,"mdi:text-search")}
    </ha-card>`}renderAnalyse({insights:e},r){return x({label:Y.analyse,look:r,busy:this.action.running!==void 0,disabled:e.some(({status:i})=>i==="running"),onClick:()=>this.action.run("analyse",()=>ca(this.hass))})}};Lr.styles=[T,f`
      .list {
        outline-offset: -2px;
      }
      .toolbar {
        margin-block: -6px;
        padding-inline: 16px 4px;
      }
    `],Lr=c([h("brain-insights-view")],Lr)});var se,qs=m(()=>{"use strict";se={name:"Memory",heading:"What brAIn remembers",purpose:"Facts about your home that no sensor shows. Your notes on findings and proposals, and your answers to brAIn's questions, are kept here. Changing them changes nothing in the house.",add:"Add something to remember",example:"The garage freezer is off all winter",remember:"Remember",remembered:"Added to memory.",empty:"Nothing is remembered yet.",edit:"Edit as text",text:"Memory as text, one fact on each line",save:"Save",saved:"Memory saved.",stale:"Memory changed while you were editing, so your text cannot be saved yet. Nothing that you typed is lost.",added:"Added since",removed:"Removed since",merge:"Bring these changes into my text"}});function Qa(s,t){return s.connection.sendMessagePromise({type:"brain/memory/add",text:t})}function Xa(s,t,e){return s.connection.sendMessagePromise({type:"brain/memory/set",text:t,revision:e})}var Za,cn=m(()=>{"use strict";ce();Za=Yt("brain/memory/get")});function Ir(s){return s.split(/\r?\n/).filter(t=>t.trim())}function Ja(s){return Ir(s).map(t=>{let[,e,r]=fp.exec(t)??[];return e&&new Date(e).toJSON()?.startsWith(e)&&r?{date:e,text:r}:{text:t}})}function el(s,t){return{added:zs(Ir(t),Ir(s)),removed:zs(Ir(s),Ir(t))}}function tl(s,{added:t,removed:e}){let r=zs(s.trimEnd().split(`
`),e);return[...r,...zs(t,r),""].join(`
`).replace(/^\n/,"")}function zs(s,t){let e=[...s];for(let r of t){let i=e.indexOf(r);i>=0&&e.splice(i,1)}return e}var fp,mn=m(()=>{"use strict";fp=/^(\d{4}-\d{2}-\d{2}):\s*(.+)$/});var St,rl=m(()=>{"use strict";$();S();pe();Z();P();z();Ce();U();F();be();cn();qs();mn();St=class extends E{constructor(){super(...arguments);this.action=new B(this)}render(){let{draft:e,latest:r,formats:i}=this,n=this.action.running!==void 0,o=r.revision!==e.base.revision&&!n;return a`<div class="stack">
      <div>
        <label for="text">${se.text}</label>
        <textarea
          id="text"
          aria-describedby="length"
          ?readonly=${n}
          .value=${e.text}
          @input=${l=>this.setText(ue(l))}
        ></textarea>
        <p id="length" class="secondary small">
          ${i.number(e.text.length)}/${i.number(r.limit)}
        </p>
      </div>
      ${o?this.renderConflict():this.action.renderFailure()}
      <div class="inline">
        ${x({label:se.save,look:"filled",busy:n,disabled:o,onClick:()=>this.save()})}
        ${x({label:w.cancel,disabled:n,onClick:()=>I(this,"brain-close")})}
      </div>
    </div>`}firstUpdated(){this.focusOn("textarea")}renderConflict(){let e=el(this.draft.base.text,this.latest.text),r=()=>{this.draft.base=this.latest,this.action.failure=void 0,this.setText(tl(this.draft.text,e)),this.focusOn("textarea")};return a`${$e(se.stale)}
      ${["added","removed"].map(i=>e[i].length?a`<div>
              <p id=${i} class="secondary small">${se[i]}</p>
              <ul aria-labelledby=${i}>
                ${e[i].map(n=>a`<li>${n}</li>`)}
              </ul>
            </div>`:p)}
      <div>${x({label:se.merge,look:"tonal",onClick:r})}</div>`}setText(e){this.draft.text=e,this.requestUpdate()}async save(){let{text:e,base:r}=this.draft;await this.action.run("save",()=>Xa(this.hass,e,r.revision)),I(this,"brain-changed"),!this.action.failure&&(ie({text:se.saved}),I(this,"brain-close"))}};St.styles=[T,te,f`
      label {
        font-weight: 500;
      }
      textarea {
        display: block;
        height: 40dvh;
        margin: 4px 0;
        padding: 12px;
        resize: vertical;
      }
      #length {
        text-align: end;
      }
    `],c([b({attribute:!1})],St.prototype,"draft",2),c([b({attribute:!1})],St.prototype,"latest",2),St=c([h("brain-memory-editor")],St)});var Bs,Fr,sl=m(()=>{"use strict";$();S();Z();P();z();Ce();Ae();vt();ce();F();be();cn();rl();qs();mn();Fr=class extends E{constructor(){super(...arguments);this.fact=new he(this,()=>"fact","");this.memory=new V(this,Za);this.action=new B(this);this.refresh=()=>this.memory.refresh();this.toasts=new We(this);this.newestToast=this.toasts.about().at(-1)}willUpdate(){let e=this.toasts.about().at(-1);e&&e!==this.newestToast&&!this.action.running&&this.refresh(),this.newestToast=e}render(){let{state:e}=this.memory;return e.is!=="loaded"?a`<ha-card>${ge(e,this.refresh)}</ha-card>`:a`<ha-card>
      <section class="stack" aria-labelledby="heading">
        <h3 id="heading">${se.heading}</h3>
        <p class="secondary">${se.purpose}</p>
        ${Bs?this.renderEditor(e.data):this.renderDocument(e.data)}
      </section>
    </ha-card>`}renderEditor(e){return a`<brain-memory-editor
      .hass=${this.hass}
      .draft=${Bs}
      .latest=${e}
      @brain-changed=${this.refresh}
      @brain-close=${this.close}
    ></brain-memory-editor>`}renderDocument(e){let r=()=>{Bs={base:e,text:e.text},this.requestUpdate()};return a`
      ${this.renderLines(e.text)}
      <div>
        <label for="fact">${se.add}</label>
        <input
          id="fact"
          autocomplete="off"
          placeholder=${se.example}
          .value=${this.fact.value}
          @input=${i=>this.fact.value=ue(i)}
          @keydown=${({key:i,isComposing:n})=>i==="Enter"&&!n&&this.add()}
        />
      </div>
      ${this.action.renderFailure()}
      <div class="inline spread">
        ${x({label:se.remember,look:"filled",busy:this.action.running!==void 0,disabled:!this.fact.value.trim(),onClick:()=>this.add()})}
        ${x({id:"edit",label:se.edit,onClick:r})}
      </div>
    `}renderLines(e){let r=Ja(e);return r.length?a`<ul class="lines stack" tabindex="0" aria-labelledby="heading">
      ${r.map(({date:i,text:n})=>a`<li>
            <p>${n}</p>
            ${i?a`<time class="secondary small" datetime=${i}>${this.formats.date(i)}</time>`:p}
          </li>`)}
    </ul>`:a`<p class="lines secondary">${se.empty}</p>`}async add(){let e=this.fact.value;e.trim()&&await this.action.run("add",async()=>{await Qa(this.hass,e),this.fact.value===e&&(this.fact.value=""),ie({text:se.remembered}),await this.refresh(),await this.updateComplete,this.renderRoot.querySelector("li:last-child")?.scrollIntoView({block:"nearest"})})}close(){Bs=void 0,this.requestUpdate(),this.focusOn("#edit")}};Fr.styles=[T,te,f`
      section {
        padding: 16px;
      }
      label {
        display: block;
        margin-bottom: 4px;
        font-weight: 500;
      }
      .lines {
        max-height: 50dvh;
        padding: 12px 0;
        overflow-y: auto;
        border-block: 1px solid var(--divider-color);
      }
      time {
        display: block;
      }
    `],Fr=c([h("brain-memory-view")],Fr)});var R,q,Nr,ve=m(()=>{"use strict";U();R={name:"Proposals",try:"Try it for a week",enable:"Enable it",keep:"Keep it",stopTrial:"Stop the trial",decline:"No thanks",notAsShown:"Nothing was written: the card is no longer as it was when you chose. Check its ticks, then try again.",yaml:"The exact YAML",addByHand:"You can add it yourself. This is what brAIn would have written:",openAutomation:"Open automation",expected:s=>`About ${s} of its actions should be ones you want.`,idleRuns:"That counts runs which change nothing, so it is not a number of presses.",noCause:"Home Assistant cannot see who does. If it is a person, brAIn can offer this:",whatYesDoes:"Yes adds it to \u201COperated by hand\u201D and brings the card. Nothing is switched until you enable it.",editsAutomation:"Edits your automation",change:"Change it",removesAutomation:"Removes your automation",remove:"Remove it",before:"Firings as it is",after:"Firings with the change",unknown:"Not known",diff:s=>`The change to \u201C${s}\u201D`,added:"Added:",removed:"Removed:",changeByHand:"You can make the change yourself. The whole automation would read:",note:{label:"Why not? (optional)",example:"My partner works nights",help:"brAIn will not offer this again.",confirm:"Decline"},declined:s=>`Declined: ${s}`,onTrial:"On trial",trialOver:"Trial finished",trialProgress:"Trial progress",trialDay:(s,t)=>`Day ${s} of ${t}`,trialEnds:s=>`Ends ${s}`,trialEnded:s=>`Ended ${s}`,pending:s=>`${X(s,"run")} too recent to grade.`,perEntity:"The trial, thing by thing",entity:"What",verdicts:{agreed:"Agreed",nothing:"Nothing happened",opposite:"You did the opposite"},routineVerdicts:{agreed:"Saved a press",nothing:"Wrong: you did nothing",opposite:"Wrong: you did the opposite"},readingDetail:"brAIn is looking for things that you keep doing by hand.",empty:"No proposals right now",queued:s=>`Next in line (${s})`,queuedHelp:"Once you have tried, enabled or declined a routine, \u201CLook again\u201D brings the next.",withdrawn:s=>`Withdrawn by brAIn this week (${s})`,brought:(s,t)=>`${t?"The list is full, so this waits in line":"Now on offer"}: ${s.join("; ")}`,nearMisses:s=>`Nearly a habit (${s})`,waitingCount:s=>`${X(s,"proposal")} waiting for your answer`},q={looks:{saved:"Press saved",wrong:"Wrong",left:"Left to you",opposite:"You did the opposite"},totals:{saved:"saved",wrong:"wrong",left:"left to you"},elsewhere:(s,t)=>`(${t?"":`${s} `}at other hours)`,moment:s=>s?"It runs a little early, to be there first":"It runs",band:"In time to save your press",length:s=>s%60?`${Math.round(s)} min`:`${s/60} h`,earlier:s=>`${s} earlier`,later:s=>`${s} later`,kinds:{unseen:"Could not see",off_day:"Does not apply",upcoming:"Still to come"},at:s=>`at ${s}`,around:s=>`Your presses, day by day, around its run ${s}.`,byTheClock:"Your presses, by day and time of day.",record:(s,t,e)=>`It would have saved ${s} of ${X(t,"press","presses")}, and ${e?`been wrong ${X(e,"time")}`:"never been wrong"}.`,unseen:s=>`brAIn could not see ${X(s,"day")}.`,table:"Day by day",day:"Day"},Nr={name:"brAIn proposals",description:"Automations that brAIn offers from your habits, with the evidence for each.",limit:"Most proposals to show",compact:"Leave out the day-by-day picture"}});function il(s,t){return s.connection.sendMessagePromise({type:"brain/one_offs/remove",one_off_id:t})}function nl(s,t){return s.connection.sendMessagePromise({type:"brain/one_offs/dismiss",one_off_id:t})}var ol=m(()=>{"use strict"});var un,le,js=m(()=>{"use strict";un="brAIn understood",le={pill:"One-off",said:"You said",understood:un,readings:{queued:un,armed:un,fired:"What it was armed to do",refused:"As a one-off, it would have meant"},replay:"Checked against your history",whyNot:"Why not",checkStates:{queued:"Queued",armed:"Armed",overdue:"Overdue",fired:"It fired",failed:"It failed",refused:"Not armed"},usually:{queued:"brAIn is working out what this means.",armed:"Waiting for its moment. It runs once, then turns itself off.",fired:"It has run, and stays in your automations until you remove it.",refused:null},asked:s=>`Asked ${s}`,armed:s=>`Armed ${s}`,fired:s=>`Fired ${s}`,remove:"Remove",show:"Show the automation",dismissed:s=>`Dismissed: ${s}`}});function Ws(s){return a`<div class="said">
    <p class="secondary small">${le.said}</p>
    <h3 id="title" tabindex="-1">${s}</h3>
  </div>`}function Gs(s){let t=s.filter(([,e])=>e);return t.length?a`<dl class="parts">
    ${t.map(([e,r])=>a`<div>
          <dt class="secondary small">${e}</dt>
          <dd>${r}</dd>
        </div>`)}
  </dl>`:p}var Ys,hn=m(()=>{"use strict";$();js();Ys=f`
  .said {
    flex: 1;
    min-width: 0;
  }
  .said + .pill {
    align-self: start;
  }
  .parts {
    display: grid;
    gap: 8px;
  }
  .parts div {
    padding: 8px 12px;
    border-radius: 8px;
    background: var(--quiet-fill);
  }
`});var gp,sr,al=m(()=>{"use strict";$();S();pe();P();Es();U();gt();ol();js();hn();gp={queued:{icon:"mdi:timer-sand",tone:void 0},armed:{icon:"mdi:timer-play-outline",tone:"accent"},overdue:{icon:"mdi:timer-alert-outline",tone:"warning"},fired:{icon:"mdi:check",tone:"good"},failed:{icon:"mdi:alert-circle-outline",tone:"bad"},refused:{icon:"mdi:timer-off-outline",tone:"bad"}},sr=class extends ee{render(){let{sentence:t,understood:e,status:r,overdue:i,failed:n,reason:o,note:l}=this.oneOff,d=n?"failed":i?"overdue":r,{icon:u,tone:g}=gp[d];return a`<article class="stack ${d}" aria-labelledby="title">
      <header>
        <ha-icon .icon=${u}></ha-icon>
        ${Ws(t)} ${H(le.checkStates[d],g)}
      </header>
      ${Gs([[le.readings[r],e],[le.whyNot,o]])}
      <p role="status">${l??le.usually[r]}</p>
      ${this.action.renderFailure()}
      <div class="inline spread">
        <div class="inline">${this.renderAnswers()}</div>
        <span class="secondary small">${this.when}</span>
      </div>
    </article>`}get when(){let{at:t,armed_at:e,fired_at:r}=this.oneOff;return r?le.fired(this.formats.dateTime(r)):e?le.armed(this.formats.dateTime(e)):le.asked(this.formats.dateTime(t))}renderAnswers(){let{status:t,entity_id:e}=this.oneOff,r=t==="armed"||t==="fired",i=()=>I(this,"hass-more-info",{entityId:e});return a`${x({label:r?le.remove:t==="queued"?w.cancel:w.dismiss,look:"tonal",busy:this.action.running!==void 0,onClick:()=>this.action.run("answer",()=>r?this.removeIt():this.dismiss())})}
    ${r&&e?x({label:le.show,onClick:i}):p}`}async removeIt(){let{edit_id:t,summary:e}=await il(this.hass,this.oneOff.id);this.answered({text:e,undo:t?Ss(t):void 0})}async dismiss(){await nl(this.hass,this.oneOff.id),this.answered({text:le.dismissed(this.oneOff.sentence)})}};sr.styles=[ee.styles,Ys,f`
      .queued {
        --row-tone: var(--secondary-text-color);
      }
      .overdue {
        --row-tone: var(--warning-color);
      }
      .fired {
        --row-tone: var(--success-color);
      }
      .failed,
      .refused {
        --row-tone: var(--error-color);
      }
      p:empty {
        display: none;
      }
    `],c([b({attribute:!1})],sr.prototype,"oneOff",2),sr=c([h("brain-one-off")],sr)});async function ll(s){return(await s.connection.sendMessagePromise({type:"brain/scenes/rooms"})).rooms}function dl(s,t){return s.connection.sendMessagePromise({type:"brain/scenes/design",area_id:t})}var pl=m(()=>{"use strict"});var me,Vs=m(()=>{"use strict";U();me={pill:"Scenes",accept:"Add the scenes",open:"Open scenes",table:"What each light does in each scene",light:"Light",off:"Off",on:"On",leftAlone:"Left as it is",skipped:(s,t)=>`Skipped ${s}: ${t}`,picker:"Design scenes for a room",room:(s,t)=>`${s}, ${X(t,"light")}`,loading:"Looking at your rooms\u2026",noRooms:"There are no areas yet. Put your lights in areas first."}});var ir,cl=m(()=>{"use strict";$();S();Z();P();z();F();pl();Vs();ir=class extends E{constructor(){super(...arguments);this.action=new B(this)}render(){let{rooms:e,action:r}=this,i=r.running&&!e;return a`<details @toggle=${this.load}>
      <summary><ha-icon icon="mdi:chevron-right"></ha-icon>${me.picker}</summary>
      <div class="stack">
        ${i?a`<p class="secondary">${me.loading}</p>`:p}
        ${e?.length===0?a`<p class="secondary">${me.noRooms}</p>`:p}
        <div class="inline">${e?.map(n=>this.renderRoom(n))}</div>
        ${r.renderFailure()}
      </div>
    </details>`}renderRoom({area_id:e,name:r,lights:i}){return x({label:me.room(r,i),look:i>1?"tonal":"plain",busy:this.action.running===`design ${e}`,disabled:this.action.running!==void 0,onClick:()=>this.action.run(`design ${e}`,()=>this.design(e))})}get details(){return this.renderRoot.querySelector("details")}load(){this.details?.open&&this.action.run("rooms",async()=>{let e=await ll(this.hass);this.rooms=e.sort((r,i)=>i.lights-r.lights||r.name.localeCompare(i.name))})}async design(e){let{id:r}=await dl(this.hass,e);this.details?.removeAttribute("open"),this.dispatchEvent(new CustomEvent("brain-designed",{detail:r}))}};ir.styles=[T,f`
      :host {
        padding: 4px 12px;
      }
      details[open] {
        padding-bottom: 8px;
      }
      .button {
        max-width: 100%;
      }
    `],c([M()],ir.prototype,"rooms",2),ir=c([h("brain-room-picker")],ir)});function nr({title:s,outline:t}){return t?.heading??s}function Ks({outline:s}){return s?a`<ul class="steps">
    ${s.steps.map((t,e)=>a`<li><ha-icon .icon=${bp[e]}></ha-icon>${t}</li>`)}
  </ul>`:p}function Zs(s,t){return s===null?p:a`<p class="expected">${R.expected(t.percent(s))}</p>`}var bp,Qs,Xs=m(()=>{"use strict";$();ve();bp=["mdi:location-enter","mdi:location-exit"];Qs=f`
  .steps li {
    display: flex;
    gap: 10px;
    padding-block: 2px;
    font-weight: 500;
  }
  .steps ha-icon {
    display: flex;
    color: var(--accent);
    --mdc-icon-size: 20px;
  }
  .expected {
    margin-top: -8px;
    font-weight: 500;
  }
  .days :is(th, td) {
    overflow-wrap: normal;
    vertical-align: top;
  }
  .days tbody th {
    white-space: nowrap;
  }
`});function ul(s,t){return s.timed?vp(s,t):xp(s,t)}function vp({anchor:s,label:t,reach:e},r){let i=q.length(e);return{ticks:t===null?[-e,0,e].map(n=>r.clock(s,n)):[q.earlier(i),t,q.later(i)],down:({offset:n})=>(Math.min(Math.max(n/e,-1),1)+1)/2}}function xp({days:s},t){let e=s.flatMap(Je).map(([,{minute:l}])=>l/60),[r,i]=e.length?[Math.min(...e),Math.max(...e)]:[0,ml],n=Math.max(Math.ceil((i-Math.floor(r))/Js),1),o=Math.min(Math.floor(r),ml-n*Js);return{ticks:Array.from({length:Js+1},(l,d)=>t.clock(yp,(o+d*n)*60)),down:({minute:l})=>(l/60-o)/(n*Js)}}function Je({presses:s,firings:t}){let e=t.filter(({verdict:r})=>r&&r!=="agreed");return[...s.map(r=>[$p(r),r]),...e.map(r=>["wrong",r])]}function $p({saved:s,opposite:t}){return t?"opposite":s?"saved":"left"}var yp,ml,Js,fn=m(()=>{"use strict";ve();yp="04:00",ml=24,Js=4});var hl,fl=m(()=>{"use strict";$();hl=f`
  .chart {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    gap: 6px 8px;
    margin: 12px 0 4px;
    forced-color-adjust: none;
  }
  .times {
    display: flex;
    flex-direction: column;
    justify-content: space-between;
    margin-block: -0.5em;
    line-height: 1;
    text-align: end;
    white-space: nowrap;
  }
  .timed .times :nth-child(2) {
    display: -webkit-box;
    max-width: 7em;
    align-self: end;
    overflow: hidden;
    color: var(--primary-text-color);
    font-weight: 500;
    line-height: 1.2;
    white-space: normal;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 5;
  }
  .dates {
    display: flex;
    grid-column: 2;
    justify-content: space-between;
  }
  .plot {
    position: relative;
    display: flex;
    gap: min(2px, 0.3%);
    height: 112px;
    isolation: isolate;
    --dot: clamp(5px, 70%, 9px);
    --ring: clamp(7px, 80%, 9px);
  }
  .crowded .plot {
    height: 176px;
    --dot: clamp(3px, 60%, 6px);
    --ring: clamp(5px, 80%, 7px);
  }
  .band {
    background: color-mix(in srgb, var(--primary-color) 18%, transparent);
  }
  .moment {
    height: 1px;
    background: var(--primary-text-color);
  }
  .plot :is(.band, .moment) {
    position: absolute;
    inset-inline: 0;
  }
  .plot .moment {
    top: calc(50% - 1px);
  }
  .day {
    position: relative;
    flex: 1;
    min-width: 0;
    border-radius: 3px;
  }
  .counted {
    background: var(--quiet-fill);
  }
  .unseen {
    background: var(--hatch);
  }
  .upcoming {
    border: 1px dashed var(--secondary-text-color);
  }
  .mark {
    position: absolute;
    left: 50%;
    z-index: 1;
    width: var(--ring);
    aspect-ratio: 1;
    translate: -50% -50%;
  }
  .saved {
    border-radius: 50%;
    background: var(--accent);
  }
  .mark.saved {
    width: var(--dot);
  }
  .left {
    border: 1px solid var(--secondary-text-color);
    border-radius: 50%;
  }
  /* A busy lamp leaves many presses, which must not hide those that were saved. */
  .crowded .left {
    z-index: 0;
    opacity: 0.7;
  }
  .wrong {
    --stroke: transparent calc(50% - 1.2px), var(--bad) 0 calc(50% + 1.2px), transparent 0;
    background: linear-gradient(45deg, var(--stroke)), linear-gradient(135deg, var(--stroke));
  }
  .mark.wrong {
    z-index: 2;
    width: 9px;
    filter: drop-shadow(0 0 1px var(--card-background-color));
  }
  .opposite {
    background: var(--secondary-text-color);
    clip-path: polygon(50% 0, 100% 100%, 0 100%);
  }
  .legend {
    display: flex;
    flex-wrap: wrap;
    gap: 2px 14px;
    forced-color-adjust: none;
  }
  .legend li {
    display: flex;
    align-items: center;
    gap: 5px;
  }
  strong {
    font-size: var(--ha-font-size-l, 16px);
    font-weight: 500;
  }
  .key {
    flex: none;
    width: 11px;
  }
  .key:not(.moment) {
    height: 11px;
  }
  .key:is(.band, .unseen, .off_day, .upcoming) {
    border-radius: 2px;
  }
  .key.off_day {
    border: 1px solid var(--divider-color);
  }
`});function bl(s,t,e){return Je(s).filter(([i])=>i===t).map(([,{at:i}])=>e.time(i)).join(", ")}function yl(s,t){let e=gl.flatMap(i=>{let n=bl(s,i,t);return n?[`${q.looks[i]}: ${n}`]:[]}),r=s.kind==="counted"?[]:[q.kinds[s.kind]];return[t.day(s.date,"short"),...r,...e].join(`
`)}function ei({days:s},t){let e=new Set(s.flatMap(Je).map(([i])=>i)),r=gl.filter(i=>e.has(i));return a`<table class="small days" aria-label=${q.table}>
    <thead>
      <tr>
        <th scope="col">${q.day}</th>
        ${r.map(i=>a`<th scope="col">${q.looks[i]}</th>`)}
      </tr>
    </thead>
    <tbody>
      ${[...s].reverse().map(i=>a`<tr>
            <th scope="row">
              ${t.day(i.date,"short")}
              ${i.kind==="counted"?p:a`<div class="secondary">${q.kinds[i.kind]}</div>`}
            </th>
            ${r.map(n=>a`<td>${bl(i,n,t)}</td>`)}
          </tr>`)}
    </tbody>
  </table>`}var gl,ti=m(()=>{"use strict";$();ve();fn();gl=["saved","wrong","left","opposite"]});var wp,kp,or,gn=m(()=>{"use strict";$();S();z();F();ve();fn();fl();ti();wp=6,kp=.75,or=class extends E{render(){let{formats:t,strip:e}=this,{timed:r,days:i}=e,n=ul(e,t),o=i.some(d=>Je(d).length>wp),l=new Set([i[0],i.at(-1)]);return a`
      ${this.renderTotals()}
      <div
        class="chart small secondary ${r?"timed":""} ${o?"crowded":""}"
        dir="ltr"
        role="img"
        aria-label=${this.summary}
      >
        <div class="times">${n.ticks.map(d=>a`<span>${d}</span>`)}</div>
        <div class="plot">
          ${r?this.renderMoment():p} ${i.map(d=>this.renderDay(d,n))}
        </div>
        <div class="dates">
          ${[...l].map(d=>d&&a`<span>${t.day(d.date)}</span>`)}
        </div>
      </div>
      ${this.renderLegend()}
    `}get summary(){let{timed:t,anchor:e,label:r,saved:i,unwanted:n,presses:o,days:l}=this.strip,d=r??q.at(this.formats.clock(e)),u=l.filter(({kind:g})=>g==="unseen").length;return[t?q.around(d):q.byTheClock,q.record(i,o,n),...u?[q.unseen(u)]:[]].join(" ")}renderTotals(){let{saved:t,unwanted:e,presses:r,days:i}=this.strip,n=i.flatMap(Je).filter(([d])=>d==="left").length,o=r-t-n,l=(d,u,g="")=>a`<li>
        <i class="key ${d}"></i><strong>${this.formats.number(u)}</strong>
        ${q.totals[d]} ${g}
      </li>`;return a`<ul class="legend totals" aria-hidden="true">
      ${l("saved",t)} ${l("wrong",e)}
      ${l("left",r-t,o>0?q.elsewhere(o,!n):"")}
    </ul>`}renderMoment(){let{band:t,reach:e}=this.strip,[r,i]=t.map(n=>Math.max(1-n/e,0)*50);return a`<div class="band" style="inset-block: ${r}% ${i}%"></div>
      <div class="moment"></div>`}renderDay(t,{down:e}){return a`<div class="day ${t.kind}" title=${yl(t,this.formats)}>
      ${Je(t).map(([r,i])=>a`<i class="mark ${r}" style="top: ${e(i)*100}%"></i>`)}
    </div>`}renderLegend(){let{timed:t,days:e}=this.strip,r=e.flatMap(l=>l.presses),i=r.filter(l=>l.saved),n=i.filter(({offset:l})=>l>0).length>i.length*kp,o=[["moment",q.moment(n),t],["band",q.band,t],["opposite",q.looks.opposite,r.some(({opposite:l})=>l)],...Object.entries(q.kinds).map(([l,d])=>[l,d,e.some(u=>u.kind===l)])];return a`<ul class="legend small secondary" aria-hidden="true">
      ${o.map(([l,d,u])=>u?a`<li><i class="key ${l}"></i>${d}</li>`:p)}
    </ul>`}};or.styles=[T,hl],c([b({attribute:!1})],or.prototype,"strip",2),or=c([h("brain-strip")],or)});var Et,vl=m(()=>{"use strict";$();S();qi();P();gt();ve();Xs();gn();ti();Et=class extends Zt{constructor(){super(...arguments);this.compact=!1}render(){let{id:e,ask:r,question:i,routine:n}=this.question;return a`<article class="stack" aria-labelledby="title">
      <header>
        <ha-icon icon="mdi:help"></ha-icon>
        <h3 id="title" tabindex="-1">${r}</h3>
      </header>
      ${n?this.renderRoutine(n):a`<p>${i.replace(r,"")}</p>`}
      ${this.renderAnswers(e,"filled")}
    </article>`}renderRoutine(e){let{hass:r,formats:i}=this,n=this.compact?null:e.strip;return a`<p>${R.noCause}</p>
      <section class="stack" aria-label=${e.title}>
        <h4>${nr(e)}</h4>
        ${Ks(e)}
        <p>${e.evidence}</p>
        ${Zs(e.expected_agreement,i)}
        ${n?a`<brain-strip .hass=${r} .strip=${n}></brain-strip>
                ${N(q.table,ei(n,i))}`:p}
      </section>
      <p class="secondary">${R.whatYesDoes}</p>`}};Et.styles=[ee.styles,Qs,f`
      section {
        padding: 12px;
        border: 1px solid var(--divider-color);
        border-radius: 8px;
      }
      h4 {
        margin: 0;
        font-size: var(--ha-font-size-l, 16px);
        font-weight: 500;
        line-height: 1.35;
      }
      details {
        margin-block: -8px;
      }
    `],c([b({attribute:!1})],Et.prototype,"question",2),c([b({type:Boolean})],Et.prototype,"compact",2),Et=c([h("brain-question")],Et)});var xl,$l=m(()=>{_e();kr();as();xl=Be(class extends Se{constructor(){super(...arguments),this.key=p}render(s,t){return this.key=s,t}update(s,[t,e]){return t!==this.key&&(zt(s),this.key=t),e}})});var wl=m(()=>{$l()});var ke,ri=m(()=>{"use strict";ke={pill:"Playbook",group:(s,t)=>`${s} (${t})`,rehearse:"Rehearse it",rehearsing:"Reading the house\u2026",harmless:"This is the house as it is now. Nothing was switched or sent.",message:"The message would read:",detectors:"Detectors",now:s=>`Now ${s}`}});var ar,kl=m(()=>{_e();kr();as();ar=Be(class extends Se{constructor(s){if(super(s),s.type!==xe.PROPERTY&&s.type!==xe.ATTRIBUTE&&s.type!==xe.BOOLEAN_ATTRIBUTE)throw Error("The `live` directive is not allowed on child or event bindings");if(!uo(s))throw Error("`live` bindings can only contain a single expression")}render(s){return s}update(s,[t]){if(t===de||t===p)return t;let e=s.element,r=s.name;if(s.type===xe.PROPERTY){if(t===e[r])return de}else if(s.type===xe.BOOLEAN_ATTRIBUTE){if(!!t===e.hasAttribute(r))return de}else if(s.type===xe.ATTRIBUTE&&e.getAttribute(r)===t+"")return de;return zt(s),t}})});var si=m(()=>{kl()});function Tp({entity_ids:s,playbook:t,design:e}){if(e)return e.lights.filter(({ticked:i})=>i).map(({entity_id:i})=>i);let r=t?.groups.flatMap(i=>i.targets)??[];return[...s,...r.filter(({ticked:i})=>i).map(({entity_id:i})=>i)]}async function Tl(s,t){let e=await Promise.all(t.map(({outcome:n})=>n));if(e.includes("refused"))return"refused";let r=e.length?e.at(-1):s;if(!r)return null;let i=n=>String(Tp(n).filter(o=>!t.some(({entityId:l})=>l===o)).sort());return i(r)===i(s)?r:"refused"}var lr,ii=m(()=>{"use strict";$();pe();Z();ls();lr=class{constructor(t){this.host=t;this.queue=Promise.resolve();this.pending=new Map}shown(t,e){return this.pending.get(t)?.ticked??e}set(t,e,r){let i={ticked:e};this.pending.set(t,i),this.refusal=void 0;let n=this.queue.then(r).catch(o=>(this.refusal=Bt(o).message,"refused")).finally(()=>{this.pending.get(t)===i&&this.pending.delete(t),this.host.requestUpdate()});this.queue=n,I(this.host,"brain-ticking",{entityId:t,outcome:n})}renderFailure(){return this.refusal?$e(this.refusal):p}}});function ni(s,t,e,r){return s.connection.sendMessagePromise({type:"brain/proposals/tick",proposal_id:t,entity_id:e,ticked:r})}function _l(s,t){return s.connection.sendMessagePromise({type:"brain/proposals/rehearse",proposal_id:t})}var oi=m(()=>{"use strict"});var et,Rl=m(()=>{"use strict";$();S();Z();P();z();F();oi();ri();et=class extends E{constructor(){super(...arguments);this.proposalId="";this.revision="";this.action=new B(this)}updated(e){e.has("revision")&&this.load()}render(){let{rehearsal:e,action:r}=this;return a`<details @toggle=${this.load}>
      <summary><ha-icon icon="mdi:chevron-right"></ha-icon>${ke.rehearse}</summary>
      <div class="stack" aria-live="polite">
        ${r.running&&!e?a`<p class="secondary">${ke.rehearsing}</p>`:p}
        ${r.renderFailure()} ${e?this.renderRehearsal(e):p}
      </div>
    </details>`}renderRehearsal({message:e,detectors:r,calls:i}){return a`<p class="secondary">${ke.harmless} ${ke.message}</p>
      <blockquote>${e}</blockquote>
      ${this.renderTable(ke.detectors,r)}
      ${i.map(({label:n,targets:o})=>this.renderTable(n,o))}`}renderTable(e,r){let i=r.map(({name:n,state:o,outcome:l,outcome_label:d})=>{let u=l==="unreachable"?"bad":l==="changes"?"accent":void 0;return a`<tr>
        <th scope="row">
          ${n} ${o?a`<div class="secondary small">${ke.now(o)}</div>`:p}
        </th>
        <td class="count">${H(d,u)}</td>
      </tr>`});return a`<table>
      <caption>
        ${e}
      </caption>
      <tbody>
        ${i}
      </tbody>
    </table>`}load(){if(!this.renderRoot.querySelector("details")?.open){this.rehearsal=void 0;return}this.action.run("rehearse",async()=>{let e;do e=this.revision,this.rehearsal=await _l(this.hass,this.proposalId);while(e!==this.revision)})}};et.styles=[T,f`
      blockquote {
        margin: 0;
        padding: 8px 12px;
        border-radius: 8px;
        background: var(--quiet-fill);
      }
      caption {
        font-weight: 500;
        text-align: start;
      }
    `],c([b()],et.prototype,"proposalId",2),c([b()],et.prototype,"revision",2),c([M()],et.prototype,"rehearsal",2),et=c([h("brain-rehearsal")],et)});var _p,At,Sl=m(()=>{"use strict";$();S();si();Ie();ii();Z();P();z();F();oi();ri();Rl();_p=4,At=class extends E{constructor(){super(...arguments);this.proposalId="";this.ticks=new lr(this);this.opened=new Map}render(){let{groups:e,always:r,never:i,caveat:n}=this.playbook;return a`<div class="stack">
      <div>
        ${Q(e,({role:o})=>o,o=>this.renderGroup(o))}
      </div>
      ${this.ticks.renderFailure()} ${fe(i,"mdi:shield-lock-outline")}
      <p class="secondary">${r} ${n}</p>
      <brain-rehearsal
        .hass=${this.hass}
        .proposalId=${this.proposalId}
        .revision=${e.map(({count:o})=>o).join()}
      ></brain-rehearsal>
    </div>`}renderGroup({role:e,label:r,count:i,targets:n}){this.opened.has(e)||this.opened.set(e,n.length<=_p||n.some(l=>l.skipped??l.doubt));let o=Q(n,({entity_id:l})=>l,l=>this.renderTarget(l));return N(ke.group(r,i),a`<ul>
        ${o}
      </ul>`,this.opened.get(e))}renderTarget({entity_id:e,name:r,ticked:i,skipped:n,doubt:o}){let l=n??o;return a`<li>
      <label>
        <input
          type="checkbox"
          .checked=${ar(this.ticks.shown(e,i))}
          ?disabled=${n!==null}
          @change=${({target:d})=>this.tick(e,d.checked)}
        />
        <span class="inline">${r} ${l?H(l,"warning"):p}</span>
      </label>
    </li>`}tick(e,r){this.ticks.set(e,r,()=>ni(this.hass,this.proposalId,e,r))}};At.styles=[T,f`
      summary {
        color: var(--primary-text-color);
      }
      ul {
        display: grid;
        grid-template-columns: repeat(auto-fill, minmax(min(260px, 100%), 1fr));
        gap: 0 16px;
        padding-inline-start: 24px;
      }
      label {
        display: flex;
        align-items: center;
        gap: 12px;
        min-height: 36px;
        cursor: pointer;
      }
      label:has(:disabled) {
        color: var(--secondary-text-color);
        cursor: default;
      }
      label .inline {
        gap: 0 8px;
        min-width: 0;
      }
      .pill {
        flex: initial;
      }
      input {
        flex: none;
        width: 18px;
        height: 18px;
        margin: 0;
        accent-color: var(--accent);
      }
    `],c([b()],At.prototype,"proposalId",2),c([b({attribute:!1})],At.prototype,"playbook",2),At=c([h("brain-playbook")],At)});var El,Rp,Al,Cl=m(()=>{_e();kr();El="important",Rp=" !"+El,Al=Be(class extends Se{constructor(s){if(super(s),s.type!==xe.ATTRIBUTE||s.name!=="style"||s.strings?.length>2)throw Error("The `styleMap` directive must be used in the `style` attribute and must be the only part in the attribute.")}render(s){return Object.keys(s).reduce((t,e)=>{let r=s[e];return r==null?t:t+`${e=e.includes("-")?e:e.replace(/(?:^(webkit|moz|ms|o)|)(?=[A-Z])/g,"-$&").toLowerCase()}:${r};`},"")}update(s,[t]){let{style:e}=s.element;if(this.ft===void 0)return this.ft=new Set(Object.keys(t)),this.render(t);for(let r of this.ft)t[r]==null&&(this.ft.delete(r),r.includes("-")?e.removeProperty(r):e[r]=null);for(let r in t){let i=t[r];if(i!=null){this.ft.add(r);let n=typeof i=="string"&&i.endsWith(Rp);r.includes("-")||n?e.setProperty(r,n?i.slice(0,-11):i,n?El:""):e[r]=i}}return de}})});var Pl=m(()=>{Cl()});var Sp,Ml,Ct,Ol=m(()=>{"use strict";$();S();si();Ie();Pl();oi();ii();z();F();Vs();Sp=[255,244,224],Ml=.7,Ct=class extends E{constructor(){super(...arguments);this.proposalId="";this.ticks=new lr(this)}render(){let{moods:e,lights:r,skipped:i}=this.design,n=Q(r,({entity_id:o})=>o,o=>this.renderLight(o));return a`<table aria-label=${me.table}>
        <thead>
          <tr>
            <th scope="col">${me.light}</th>
            ${e.map(({label:o})=>a`<th scope="col" class="mood">${o}</th>`)}
          </tr>
        </thead>
        <tbody>
          ${n}
        </tbody>
      </table>
      ${this.ticks.renderFailure()}
      ${i.length?a`<ul class="secondary">
              ${i.map(({name:o,reason:l})=>a`<li>${me.skipped(o,l)}</li>`)}
            </ul>`:p}`}renderLight({entity_id:e,name:r,ticked:i,doubt:n,cells:o}){let l=this.ticks.shown(e,i);return a`<tr>
      <th scope="row">
        <label>
          <input
            type="checkbox"
            .checked=${ar(l)}
            @change=${({target:d})=>this.tick(e,d.checked)}
          />
          <span
            >${r}
            ${n?a`<span class="doubt secondary small">${n}</span>`:p}</span
          >
        </label>
      </th>
      ${l?o.map(d=>this.renderCell(d)):a`<td class="mood secondary" colspan=${o.length}>${me.leftAlone}</td>`}
    </tr>`}tick(e,r){this.ticks.set(e,r,()=>ni(this.hass,this.proposalId,e,r))}renderCell({on:e,rgb:r,brightness_pct:i,label:n}){let o=Ml+(1-Ml)*(i??100)/100,l=(r??Sp).map(u=>Math.round(u*o)),d=i===null?me.on:this.formats.percent(i/100);return a`<td class="mood" title=${n}>
      <span
        class="swatch ${e?"":"off"}"
        role="img"
        aria-label=${n}
        style=${Al({background:e?`rgb(${l.join()})`:void 0})}
      ></span>
      <span class="secondary small" aria-hidden="true">${e?d:me.off}</span>
    </td>`}};Ct.styles=[T,f`
      .mood {
        width: 17%;
        padding-inline: 2px;
        text-align: center;
        white-space: nowrap;
      }
      th.mood {
        font-size: var(--ha-font-size-s, 12px);
      }
      .swatch {
        display: block;
        width: 32px;
        height: 32px;
        margin: auto;
        border: 1px solid var(--divider-color);
        border-radius: 50%;
        forced-color-adjust: none;
      }
      .swatch.off {
        border: 2px dashed var(--secondary-text-color);
      }
      label {
        display: flex;
        align-items: center;
        gap: 8px;
        /* As tall as a swatch with its figure, so that a tick moves no row. */
        min-height: 56px;
        cursor: pointer;
      }
      input {
        flex: none;
        width: 18px;
        height: 18px;
        margin: 0;
        accent-color: var(--accent);
      }
      .doubt {
        display: block;
      }
      ul {
        margin-top: 8px;
      }
    `],c([b()],Ct.prototype,"proposalId",2),c([b({attribute:!1})],Ct.prototype,"design",2),Ct=c([h("brain-swatches")],Ct)});function Cp(s){let t=s.startsWith("@@")?"\u2026":s.slice(1),e=Math.min(t.search(/\S|$/)+Ep,Ap),r=a`<code style="--hang: ${e}ch">${t}</code>`;switch(s[0]){case"+":return a`<ins><span class="unseen-text">${R.added}</span>${r}</ins>`;case"-":return a`<del><span class="unseen-text">${R.removed}</span>${r}</del>`;default:return a`<div class="secondary">${r}</div>`}}var Ep,Ap,Pt,Dl=m(()=>{"use strict";$();S();F();ve();Ep=4,Ap=16,Pt=class extends J{constructor(){super(...arguments);this.text="";this.label=""}render(){return a`<p id="label" class="secondary small">${this.label}</p>
      <div class="lines" dir="ltr" role="group" aria-labelledby="label">
        ${this.text.replace(/^@@.*\r?\n/,"").trimEnd().split(/\r?\n/).map(Cp)}
      </div>`}};Pt.styles=[T,f`
      .lines {
        margin-top: 4px;
        padding: 8px 0;
        border-radius: 8px;
        background: var(--quiet-fill);
        font: var(--ha-font-size-s, 12px) / 1.6 var(--ha-font-family-code, monospace);
        user-select: text;
      }
      .lines > * {
        position: relative;
        display: flex;
        padding-right: 12px;
        text-decoration: none;
      }
      .lines > ::before {
        flex: none;
        width: 24px;
        content: "";
        font-weight: 700;
        text-align: center;
      }
      code {
        min-height: 1lh;
        padding-left: var(--hang);
        font: inherit;
        text-indent: calc(-1 * var(--hang));
        white-space: pre-wrap;
      }
      .unseen-text {
        user-select: none;
      }
      ins {
        background: color-mix(in srgb, var(--success-color) 18%, transparent);
      }
      .lines > ins::before {
        content: "+";
      }
      del {
        background: color-mix(in srgb, var(--error-color) 16%, transparent);
      }
      .lines > del::before {
        content: "−";
      }
    `],c([b()],Pt.prototype,"text",2),c([b()],Pt.prototype,"label",2),Pt=c([h("brain-diff")],Pt)});var Hl,bn,Mt,Ll=m(()=>{"use strict";$();S();P();z();F();ve();Hl=864e5,bn=[["agreed","mdi:check-circle"],["nothing","mdi:minus-circle-outline"],["opposite","mdi:close-circle"]],Mt=class extends E{constructor(){super(...arguments);this.routine=!1}render(){let{started:e,ends:r,finished:i,pending:n,reason:o,summary:l,agreed:d,entities:u}=this.trial,g=Date.parse(r)-Date.parse(e),v=Math.max(Date.now()-Date.parse(e),0),A=Math.round(g/Hl),C=Math.min(Math.floor(v/Hl)+1,A),L=this.formats.dateTime(r);return a`<div class="stack">
      <div class="inline spread">
        <strong>${i?R.trialOver:R.trialDay(C,A)}</strong>
        <span class="secondary small">
          ${i?R.trialEnded(L):R.trialEnds(L)}
        </span>
      </div>
      ${is(R.trialProgress,i?1:v/g)}
      <p>${l} ${o&&!l.includes(o)?o:p}</p>
      ${d===null?p:this.renderVerdicts()}
      ${d!==null&&u.length?this.renderEntities():p}
      ${n?a`<p class="secondary small">${R.pending(n)}</p>`:p}
    </div>`}get names(){return this.routine?R.routineVerdicts:R.verdicts}renderVerdicts(){return a`<ul class="inline">
      ${bn.map(([e,r])=>a`<li>
            <ha-icon class=${e} .icon=${r}></ha-icon>
            ${this.names[e]} <strong>${this.trial[e]}</strong>
          </li>`)}
    </ul>`}renderEntities(){let e=bn.map(([i,n])=>{let o=this.names[i];return a`<th scope="col" class="count" aria-label=${o} title=${o}>
        <ha-icon class=${i} .icon=${n}></ha-icon>
      </th>`}),r=this.trial.entities.map(i=>a`<tr>
          <th scope="row">${i.name}</th>
          ${bn.map(([n])=>a`<td class="count">${i[n]}</td>`)}
        </tr>`);return a`<table aria-label=${R.perEntity}>
      <thead>
        <tr>
          <th scope="col">${R.entity}</th>
          ${e}
        </tr>
      </thead>
      <tbody>
        ${r}
      </tbody>
    </table>`}};Mt.styles=[T,f`
      :host {
        padding: 12px;
        border-radius: 8px;
        background: var(--quiet-fill);
      }
      .stack {
        gap: 8px;
      }
      strong {
        font-weight: 500;
      }
      ul.inline {
        gap: 4px 16px;
      }
      li,
      ha-icon {
        display: flex;
        align-items: center;
        gap: 6px;
        --mdc-icon-size: 18px;
      }
      th.count {
        width: 48px;
      }
      th ha-icon {
        justify-content: end;
      }
      .agreed {
        color: var(--good);
      }
      .nothing {
        color: var(--secondary-text-color);
      }
      .opposite {
        color: var(--bad);
      }
    `],c([b({attribute:!1})],Mt.prototype,"trial",2),c([b({type:Boolean})],Mt.prototype,"routine",2),Mt=c([h("brain-trial")],Mt)});var Ot,Il=m(()=>{"use strict";$();S();wl();js();hn();ri();Sl();Vs();Ol();Z();Pr();P();Es();Yi();vt();gt();wt();Dl();ve();Xs();gn();ti();ii();Ll();Ot=class extends ee{constructor(){super(...arguments);this.compact=!1;this.note=new he(this,()=>`decline ${this.proposal.id}`,null);this.ticks=new Set}willUpdate(e){let{revision:r}=this.proposal;e.has("proposal")&&e.get("proposal")?.revision!==r&&!this.ticks.size&&(this.offered=r)}render(){let{hass:e,proposal:r}=this,{icon:i,title:n,evidence:o,trial:l,edits:d,diff:u,playbook:g,design:v,one_off:A}=r,C=this.compact?null:r.strip,{failure:L,running:D}=this.action,Me=D==="accept",K=L?.of==="accept"&&L.code==="refused"&&this.sent===r.revision&&!d?.removes,Te=a`<brain-code .text=${r.yaml} .label=${R.yaml}></brain-code>`,dr=!(K||u||d?.removes),pr=r.shape!==null,pd=pr?a`<div class="stack">${Te} ${this.renderReplay()}</div>`:Te;return a`<article
      class="stack"
      @brain-ticking=${this.follow}
      aria-labelledby=${r.outline?p:"title"}
      aria-label=${r.outline?n:p}
    >
      <header>
        <ha-icon .icon=${i}></ha-icon>
        ${this.renderTitle()}
      </header>
      ${Ks(r)}
      ${A?this.renderUnderstanding(A.understood):a`<p>${o}</p>`}
      ${d?.removes?p:Zs(r.expected_agreement,this.formats)}
      ${C?a`<brain-strip .hass=${e} .strip=${C}></brain-strip>`:p}
      ${g?a`<brain-playbook ?inert=${Me} .hass=${e} .proposalId=${r.id} .playbook=${g}></brain-playbook>`:p}
      ${v?a`<brain-swatches ?inert=${Me} .hass=${e} .proposalId=${r.id} .design=${v}></brain-swatches>`:p}
      ${A||pr&&dr?p:this.renderComparison()??this.renderReplay()}
      ${u?a`<brain-diff .text=${u} .label=${R.diff(d?.name??n)}></brain-diff>`:p}
      ${l?a`<brain-trial .hass=${e} .trial=${l} .routine=${pr}></brain-trial>`:p}
      <div class="details">
        ${C?N(q.table,ei(C,this.formats)):p}
        ${dr?N(R.yaml,pd):p}
      </div>
      ${this.action.renderFailure()}
      ${K?a`<p>${d?R.changeByHand:R.addByHand}</p>
              ${Te}`:p}
      ${this.note.value===null?this.renderAnswers():this.renderDecline(this.note.value)}
    </article>`}renderTitle(){let{trial:e,edits:r,playbook:i,design:n,one_off:o}=this.proposal;return o?a`${Ws(o.sentence)} ${H(le.pill,"accent")}`:a`<div class="inline">
      <h3 id="title" tabindex="-1">${nr(this.proposal)}</h3>
      ${i?H(ke.pill,"bad"):p}
      ${n?H(me.pill,"accent"):p}
      ${r?H(r.removes?R.removesAutomation:R.editsAutomation,"warning"):p}
      ${e?H(e.finished?R.trialOver:R.onTrial,"accent"):p}
    </div>`}renderUnderstanding(e){let{replay:r}=this.proposal;return Gs([[le.understood,e],[le.replay,r&&[r.summary,...r.notes].join(" ")]])}renderComparison(){let{comparison:e,replay:r}=this.proposal;if(!e)return;let i=n=>n===null?R.unknown:this.formats.number(n);return a`${Re([[R.before,i(e.before)],[R.after,i(e.after)]])}
      <p class="secondary">${[e.summary,...r?.notes??[]].join(" ")}</p>`}renderReplay(){let{replay:e,shape:r}=this.proposal,i=r&&e?.count?[R.idleRuns]:[],n=e?[e.summary,...i,...e.notes]:[];return n.length?a`<p class="secondary">${n.join(" ")}</p>`:p}renderAnswers(){let{running:e}=this.action,r=e!==void 0,{status:i,edits:n,design:o,one_off:l,trial_refusal:d}=this.proposal,u=i==="trialling",g=u?R.keep:R.enable,v=n?.removes?R.remove:R.change,A=u||!!(d??l);return a`${d&&!u?fe(d):p}
      <div class="answers inline">
        ${A?p:x({label:R.try,look:"filled",busy:e==="trial",disabled:r,onClick:()=>this.action.run("trial",()=>Wo(this.hass,this.proposal.id))})}
        ${xl(this.offered,x({label:n?v:o?me.accept:g,look:A?"filled":"tonal",busy:e==="accept",disabled:r,onClick:()=>this.action.run("accept",()=>this.accept())}))}
        ${x({id:"decline",label:R.decline,busy:e==="decline",disabled:r,onClick:()=>l?this.action.run("decline",()=>this.decline("")):this.note.value=""})}
        ${u?x({label:R.stopTrial,busy:e==="stop",disabled:r,onClick:()=>this.action.run("stop",()=>Go(this.hass,this.proposal.id))}):p}
      </div>`}renderDecline(e){return a`<brain-note-form
      .wording=${R.note}
      .note=${e}
      @brain-note=${({detail:r})=>this.note.value=r}
      .busy=${this.action.running==="decline"}
      @brain-confirm=${({detail:r})=>this.action.run("decline",()=>this.decline(r))}
      @brain-cancel=${this.cancelDecline}
    ></brain-note-form>`}async follow({detail:e}){this.ticks.add(e),await e.outcome,await new Promise(requestAnimationFrame),this.ticks.delete(e)}async accept(){let e=await Tl(this.proposal,[...this.ticks]);if(e==="refused")throw{code:"changed",message:R.notAsShown};if(!e)return;let{config:r,edits:i,revision:n}=e;this.sent=n;let{edit_id:o,summary:l}=await Yo(this.hass,e),d=Array.isArray(r)?{label:me.open,href:"/config/scene/dashboard"}:{label:R.openAutomation,href:`/config/automation/edit/${encodeURIComponent(r.id??"")}`};this.answered({text:l,undo:Ss(o),...i?.removes?{}:{link:d}})}async decline(e){await Vo(this.hass,this.proposal.id,e),this.note.value=null,this.answered({text:R.declined(this.proposal.title)})}cancelDecline(){this.note.value=null,this.focusOn("#decline")}};Ot.styles=[ee.styles,Ys,Qs,f`
      header > div.inline {
        flex: 1;
        gap: 4px 8px;
      }
      h3 {
        margin-inline-end: auto;
      }
      /* Lets three answers share a line on a phone. */
      .answers {
        margin-inline-end: -12px;
      }
      .details {
        display: flex;
        flex-wrap: wrap;
        gap: 0 12px;
        margin: -6px 0 -2px;
      }
      .details:not(:has(*)) {
        display: none;
      }
      details[open] {
        width: 100%;
      }
    `],c([b({attribute:!1})],Ot.prototype,"proposal",2),c([b({type:Boolean})],Ot.prototype,"compact",2),Ot=c([h("brain-proposal")],Ot)});var Dt,yn=m(()=>{"use strict";$();S();Ie();pn();pe();al();cl();ss();P();U();Ae();Ni();be();wt();ve();Os();vl();Xs();Il();Dt=class extends we{constructor(){super("brain-one-off, brain-question, brain-proposal");this.compact=!1;this.brought=[];this.name=R.name;this.topic=Qt}renderData({proposals:e,one_offs:r,questions:i,status:n}){let o=e.filter(({one_off:D})=>D),l=e.filter(({one_off:D})=>!D),d=l.filter(({id:D})=>this.brought.includes(D)),u=[...new Set([...d,...l])].slice(0,this.limit),g=n.phase==="ready",v=n.explanation.map(D=>a`<p class="secondary">${D}</p>`),A=this.renderWithdrawn(n.withdrawn),C=this.renderQueue(n.queued),L=[A,u.length?v:p,C];return a`
      <p class="unseen-text" role="status">${g?R.waitingCount(e.length):""}</p>
      ${this.embedded||n.phase==="unloaded"?p:this.frame(this.renderRequests(g))}
      ${this.renderRows(o)}
      ${Q(r,({id:D})=>D,D=>this.frame(this.renderOneOff(D)))}
      ${this.renderRows(u.filter(D=>d.includes(D)))}
      ${Q(i,({id:D})=>D,D=>this.frame(this.renderQuestion(D)))}
      ${this.renderRows(u.filter(D=>!d.includes(D)))}
      ${u.length||o.length?p:this.frame(this.renderStatus(n))}
      ${this.renderFooter(n,u.length,l.length,L)}
    `}answered(e){super.answered(e),e.detail.undo&&I(this,"brain-toast")}renderRequests(e){return a`<brain-ask-bar
        .hass=${this.hass}
        tab=${Qt}
        @brain-designed=${this.showDesign}
      ></brain-ask-bar>
      ${e?this.renderPicker():p}`}renderPicker(){return a`<brain-room-picker
      .hass=${this.hass}
      @brain-designed=${this.showDesign}
    ></brain-room-picker>`}async showDesign({detail:e}){await new Promise(requestAnimationFrame),this.showRow(e)}showRow(e){let i=[...this.renderRoot.querySelectorAll("brain-proposal")].find(({proposal:n})=>n.id===e);rs(),i?.focus({preventScroll:!0}),i?.scrollIntoView({block:"center"})}renderOneOff(e){return a`<brain-one-off
      .hass=${this.hass}
      .oneOff=${e}
      @brain-answered=${this.answered}
    ></brain-one-off>`}renderQuestion(e){let r=this.data;return a`<brain-question
      .hass=${this.hass}
      .question=${e}
      .compact=${this.compact}
      @brain-answered=${({detail:i})=>this.showOutcome(i,r)}
    ></brain-question>`}get data(){return this.list.is==="loaded"?this.list.data:void 0}async showOutcome(e,r){await new Promise(requestAnimationFrame);let i=new Set([...r?.proposals.flatMap(({id:u,title:g})=>[u,g])??[],...r?.status.queued??[]]),n=this.data?.proposals.filter(({id:u,title:g})=>!i.has(u)&&!i.has(g))??[],o=this.data?.status.queued.filter(u=>!i.has(u))??[],l=n.length?n.map(nr):o,d=l.length?R.brought(l,!n.length):e.text;ie({text:d,topic:Qt}),this.brought=[...this.brought,...n.map(({id:u})=>u)],await this.updateComplete,this.showRow(n[0]?.id)}renderWithdrawn(e){if(!e.length)return p;let r=a`<div class="queue">${_t(e)}</div>`;return N(R.withdrawn(e.length),r,!0)}renderQueue(e){return e.length?N(R.queued(e.length),a`<div class="queue stack">
        <ul>
          ${e.map(r=>a`<li>${r}</li>`)}
        </ul>
        <p class="secondary">${R.queuedHelp}</p>
      </div>`):p}renderRows(e){return Q(e,({id:r})=>r,r=>this.frame(this.renderRow(r)))}renderRow(e){return a`<brain-proposal
      .hass=${this.hass}
      .proposal=${e}
      .compact=${this.compact}
      @brain-answered=${this.answered}
    ></brain-proposal>`}renderStatus(e){let r=e.explanation.map(n=>a`<p>${n}</p>`),i=e.near_misses;switch(e.phase){case"starting":return G(w.starting,r);case"unloaded":return Kt();case"reading":return G(w.reading,a`<p>${R.readingDetail}</p>
            ${e.progress===null?p:is(w.reading,e.progress)}`);case"ready":return a`${G(R.empty,r,"mdi:lightbulb-on-outline")}
        ${i.length?a`<div class="misses">
                ${N(R.nearMisses(i.length),_t(i))}
              </div>`:p}`}}};Dt.styles=[we.styles,f`
      brain-room-picker {
        border-top: 1px solid var(--divider-color);
      }
      footer summary {
        margin-inline-start: -6px;
      }
      .queue {
        gap: 4px;
        padding-inline: 18px;
      }
      .misses {
        padding: 0 16px 16px;
      }
    `],c([b({type:Boolean})],Dt.prototype,"compact",2),c([M()],Dt.prototype,"brought",2),Dt=c([h("brain-proposal-list")],Dt)});var k,tt=m(()=>{"use strict";U();k={name:"Replay",intro:"See when an automation would have fired, going by your history. Nothing is run.",source:"What to replay",own:"One of yours",paste:"Paste YAML",search:"Search your automations",automations:"Your automations",off:"Off",noAutomations:"You have no automations yet. Paste one to try it out.",noMatch:"No automation has that name.",more:s=>`${s} more. Type to narrow the list.`,yaml:"The YAML of one automation",example:`triggers:
  - trigger: sun
    event: sunset`,run:"Replay it",period:"How far back",days:s=>X(s,"day"),running:"Replaying your history",refused:"brAIn cannot replay this automation",pasted:"Pasted automation",open:"Open automation",window:(s,t)=>`Replayed from ${s} to ${t}.`,late:"The history does not reach further back.",atMost:s=>`At most ${s}`,cut:(s,t,e)=>`Only the newest ${t} of ${e} ${s} are drawn and listed. The counts are whole.`,firings:"firings",stops:"stopped triggers",fired:"Would have fired",stopped:"Stopped",byConditions:"Stopped by a condition",byMode:"Dropped while already running",byCondition:s=>`Stopped by condition ${s}`,show:"Show on the timeline",unseen:"Could not see",undrawn:"Not all drawn",weekend:"Weekend",picture:"Days across, time of day down. The tables below give the same.",trigger:"Trigger",condition:"Condition",firedColumn:"Fired",byDay:"Day by day",day:"Day",partly:"partly seen",eachTime:"Each time"}});function Fl(s,t){return s.connection.sendMessagePromise({type:"brain/replay",...t})}var Nl=m(()=>{"use strict"});function Ht(s,t){return s.states[t]?.attributes.friendly_name??t}var vn,rt,Ul=m(()=>{"use strict";$();S();si();pe();P();z();Ce();F();tt();vn=50;rt=class extends E{constructor(){super(...arguments);this.active=0}get all(){let{hass:e}=this,{compare:r}=new Intl.Collator(e.locale.language,{numeric:!0});return Object.keys(e.states).filter(i=>i.startsWith("automation.")).sort((i,n)=>r(Ht(e,i),Ht(e,n)))}get isOpen(){return this.query!==void 0||!this.value}render(){let{all:e,isOpen:r}=this;if(!e.length)return a`<p class="secondary">${k.noAutomations}</p>`;let i=(this.query??"").toLowerCase().split(/\s+/),n=e.filter(d=>{let u=`${Ht(this.hass,d)} ${d}`.toLowerCase();return i.every(g=>u.includes(g))}),o=r?n.slice(0,vn):[],l=n.length>vn?k.more(n.length-vn):"";return a`<div class="search">
        <ha-icon icon="mdi:magnify"></ha-icon>
        <input
          role="combobox"
          autocomplete="off"
          aria-autocomplete="list"
          aria-controls="options"
          aria-expanded=${o.length>0}
          aria-activedescendant=${o.length?`option-${this.active}`:p}
          aria-label=${k.search}
          placeholder=${k.search}
          .value=${ar(this.query??(this.value?Ht(this.hass,this.value):""))}
          @focus=${d=>d.target.select()}
          @click=${()=>this.find(this.query??"")}
          @input=${d=>this.find(ue(d))}
          @keydown=${d=>this.onKey(d,o)}
          @blur=${()=>this.value&&this.find(void 0)}
        />
      </div>
      <ul
        id="options"
        role="listbox"
        tabindex="-1"
        aria-label=${k.automations}
        ?hidden=${!o.length}
        @mousedown=${d=>d.preventDefault()}
      >
        ${o.map((d,u)=>this.renderOption(d,u))}
      </ul>
      <p class="secondary small" role="status">
        ${r?n.length?l:k.noMatch:""}
      </p>`}renderOption(e,r){return a`<li
      id="option-${r}"
      role="option"
      aria-selected=${r===this.active}
      @click=${()=>this.pick(e)}
    >
      <span>${Ht(this.hass,e)}</span>
      ${this.hass.states[e]?.state==="off"?H(k.off):p}
    </li>`}onKey(e,r){if(e.isComposing)return;let i={ArrowDown:1,ArrowUp:-1}[e.key],n=r[this.active];if(i){if(e.preventDefault(),!this.isOpen)return this.find("");this.active=(this.active+i+r.length)%(r.length||1),this.renderRoot.querySelector(`#option-${this.active}`)?.scrollIntoView({block:"nearest"})}else e.key==="Enter"&&n?this.pick(n):e.key==="Escape"&&this.find(void 0)}find(e){this.query=e,this.active=0}pick(e){this.find(void 0),I(this,"brain-pick",e)}};rt.styles=[T,te,f`
      :host {
        position: relative;
      }
      ul {
        max-height: 286px;
        overflow-y: auto;
        border: 1px solid var(--divider-color);
        border-top: none;
        border-radius: 0 0 8px 8px;
        background: var(--card-background-color);
      }
      /* Over the page once there is a result, so that closing it moves nothing under a finger. */
      :host([value]) ul {
        position: absolute;
        z-index: 2;
        width: 100%;
        box-shadow: 0 3px 8px rgb(0 0 0 / 30%);
      }
      li {
        display: flex;
        align-items: center;
        justify-content: space-between;
        gap: 8px;
        min-height: 44px;
        padding: 4px 12px;
        cursor: pointer;
      }
      li:hover {
        background: var(--quiet-fill);
      }
      :host(:focus-within) li[aria-selected="true"] {
        outline: 2px solid var(--accent);
        outline-offset: -2px;
      }
    `],c([b()],rt.prototype,"value",2),c([M()],rt.prototype,"query",2),c([M()],rt.prototype,"active",2),rt=c([h("brain-automation-picker")],rt)});function ql(s){let t=new Map(s.triggers.map(({index:n,label:o})=>[n,o])),e=new Map(s.conditions.map(({index:n,label:o})=>[n,o])),r=n=>typeof n!="number"?n==="fired"?k.fired:k.byMode:`${k.byCondition(n+1)}: ${e.get(n)}`,i=(n,o,l)=>({at:n,outcome:l,trigger:t.get(o??-1)??"",verdict:r(l)});return[...s.firings.map((n,o)=>i(n,s.fired_by[o],"fired")),...s.stopped.map(({at:n,trigger:o,condition:l})=>i(n,o,l??"dropped"))].sort((n,o)=>Date.parse(o.at)-Date.parse(n.at))}function li(s){return[{kind:k.firings,times:s.firings,total:s.count??0},{kind:k.stops,times:s.stopped.map(({at:e})=>e),total:s.stopped_count??0}].filter(({times:e,total:r})=>e.length<r).map(({kind:e,times:r,total:i})=>({kind:e,total:i,shown:r.length,since:r[0]??s.end}))}function $n(s,t){let e=Date.parse(s.end)-t*ze;return Date.parse(s.start)-e>6e4?e:void 0}function zl(s,t,e){let r=$n(s,t),i=r??s.start,o=[...r?[{start:r,end:s.start}]:[],...s.gaps].map(l=>ai(l.start,l.end,e));return[...ai(i,s.end,e)].map(([l,d])=>({date:l,asked:d,unseen:o.map(u=>u.get(l)).filter(u=>u!==void 0)}))}function ai(s,t,e){let[r,i]=[e.place(s),e.place(t)],n=new Map;for(let o=r.date;o<=i.date;o=wr(o,1)){let l=o===r.date?r.minute:0;n.set(o,[l,Math.max(l,o===i.date?i.minute:xn)])}return n}function Bl({asked:[s,t],unseen:e}){return e.length>0&&e.reduce((r,[i,n])=>r+n-i,0)>=t-s}var xn,di=m(()=>{"use strict";ct();tt();xn=1440});function jl({triggers:s},t){return wn([k.trigger,k.firedColumn,k.stopped],s.map(({index:e,label:r,fired:i,stopped:n})=>[`${e+1}. ${r}`,[i,n]]),t)}function Wl({conditions:s},t){return wn([k.condition,k.stopped],s.map(({index:e,label:r,stopped:i})=>[`${e+1}. ${r}`,[i]]),t)}function Gl({days:s},t,e){let r=t.map(i=>{let n=e.day(i.date,"short"),{fired:o=0,stopped:l=0}=s.find(({date:d})=>d===i.date)??{};return Bl(i)&&!o&&!l?[n]:[i.unseen.length?`${n} (${k.partly})`:n,[o,l]]});return wn([k.day,k.firedColumn,k.stopped],r.reverse(),e)}function wn([s,...t],e,r){return e.length?a`<table aria-label=${s??p}>
    <thead>
      <tr>
        <th scope="col">${s}</th>
        ${t.map(i=>a`<th scope="col" class="count">${i}</th>`)}
      </tr>
    </thead>
    <tbody>
      ${e.map(([i,n])=>a`<tr>
            <th scope="row">${i}</th>
            ${n?.map(o=>a`<td class="count">${r.number(o)}</td>`)??a`<td class="count secondary" colspan=${t.length}>${k.unseen}</td>`}
          </tr>`)}
    </tbody>
  </table>`:p}var Yl=m(()=>{"use strict";$();tt();di()});function Vl({outcome:s}){return typeof s=="number"?"stopped":s}function Kl(s){return new Date(s).getUTCDay()%6===0}function Tn(s){return`${s/xn*100}%`}function kn(s,t){if(!t)return p;let[e,r]=t;return a`<i
    class="shade ${s}"
    style="top: ${Tn(e)}; height: ${Tn(r-e)}"
  ></i>`}var Pp,Mp,st,Zl=m(()=>{"use strict";$();S();z();F();tt();di();Pp=[0,6,12,18,24],Mp=4,st=class extends E{constructor(){super(...arguments);this.columns=[];this.marks=[]}render(){let{columns:e,formats:r,replay:i}=this,n=new Map(e.map(({date:u})=>[u,[]]));for(let u of this.marks){let{date:g,minute:v}=r.place(u.at);n.get(g)?.push(this.renderMark(u,v))}let[o]=li(i).sort((u,g)=>Date.parse(g.since)-Date.parse(u.since)),l=o&&ai(i.start,o.since,r),d=Math.ceil(e.length/Mp);return a`
      <div
        class="chart small secondary"
        dir="ltr"
        role="img"
        aria-label="${i.summary} ${k.picture}"
      >
        <div class="times">
          ${Pp.map(u=>a`<span>${r.clock("00:00",u*60)}</span>`)}
        </div>
        <div class="plot">
          ${e.map(({date:u,asked:g,unseen:v},A)=>a`<div class="day" title=${r.day(u,"short")}>
                ${kn(Kl(u)?"asked weekend":"asked",g)}
                ${kn("undrawn",l?.get(u))}
                ${v.map(C=>kn("unseen",C))} ${n.get(u)}
                ${A%d===Math.floor((d-1)/2)?a`<span class="date">${r.day(u)}</span>`:p}
              </div>`)}
        </div>
      </div>
      ${this.renderLegend(l!==void 0)}
    `}renderMark(e,r){return a`<i
      class="mark ${Vl(e)}"
      style="top: ${Tn(r)}"
      title="${this.formats.dateTime(e.at)}&#10;${e.trigger}&#10;${e.verdict}"
    ></i>`}renderLegend(e){let r=new Set(this.marks.map(Vl));this.columns.some(({unseen:n})=>n.length)&&r.add("unseen"),this.columns.some(({date:n})=>Kl(n))&&r.add("weekend"),e&&r.add("undrawn");let i=Object.entries({fired:k.fired,stopped:k.byConditions,dropped:k.byMode,unseen:k.unseen,undrawn:k.undrawn,weekend:k.weekend});return a`<ul class="inline small secondary" aria-hidden="true">
      ${i.map(([n,o])=>r.has(n)?a`<li><i class="key ${n}"></i>${o}</li>`:p)}
    </ul>`}};st.styles=[T,f`
      :host {
        forced-color-adjust: none;
      }
      .chart {
        display: flex;
        gap: 8px;
        padding: 8px 0 28px;
      }
      .times {
        display: flex;
        flex-direction: column;
        justify-content: space-between;
        line-height: 0;
        text-align: end;
        white-space: nowrap;
      }
      .plot {
        display: flex;
        flex: 1;
        gap: min(2px, 0.4%);
        min-width: 0;
        height: 264px;
        background: linear-gradient(var(--divider-color) 1px, transparent 0) 0 0 / 100% 25%;
      }
      .day {
        position: relative;
        flex: 1;
      }
      .day > * {
        position: absolute;
      }
      .date {
        top: calc(100% + 6px);
        left: 50%;
        white-space: nowrap;
        translate: -50%;
      }
      .shade {
        width: 100%;
        border-radius: 3px;
      }
      .asked {
        background: var(--quiet-fill);
      }
      .weekend {
        background: color-mix(in srgb, var(--primary-text-color) 11%, transparent);
      }
      .unseen {
        min-height: 2px;
        background: var(--hatch) var(--card-background-color);
      }
      .undrawn {
        background: radial-gradient(var(--accent) 0.8px, transparent 1px) 0 0 / 5px 5px;
      }
      .mark {
        left: 50%;
        width: clamp(6px, 70%, 9px);
        aspect-ratio: 1;
        translate: -50% -50%;
      }
      .fired {
        z-index: 1;
        border-radius: 50%;
        background: var(--accent);
      }
      .stopped {
        border: 1.5px solid var(--ha-color-on-warning-quiet, var(--warning-color));
        rotate: 45deg;
        scale: 0.9;
      }
      .dropped {
        border: 1.5px solid var(--secondary-text-color);
        border-radius: 50%;
      }
      ul.inline {
        gap: 2px 14px;
      }
      li {
        display: flex;
        align-items: center;
        gap: 6px;
      }
      .key {
        width: 9px;
        height: 9px;
      }
      .key:is(.unseen, .undrawn, .weekend) {
        width: 12px;
        height: 12px;
      }
    `],c([b({attribute:!1})],st.prototype,"replay",2),c([b({attribute:!1})],st.prototype,"columns",2),c([b({attribute:!1})],st.prototype,"marks",2),st=c([h("brain-timeline")],st)});var Ql,Ue,Xl=m(()=>{"use strict";$();S();Z();P();z();Ce();dn();U();Ar();F();tt();di();Yl();Zl();Ql=20,Ue=class extends E{constructor(){super(...arguments);this.offset=0}willUpdate(e){e.has("replay")&&this.narrow(void 0)}render(){let{replay:e,formats:r,only:i}=this,n=zl(e,this.days,r),o=ql(e).filter(({outcome:d})=>i===void 0||d===i),l=[k.window(r.dateTime(e.start),r.dateTime(e.end))];return $n(e,this.days)&&l.push(k.late),a`<div class="stack">
      <div>
        <p>${e.summary}</p>
        <p class="secondary small">${l.join(" ")}</p>
      </div>
      ${this.renderFigures()} ${e.notes.map(d=>a`<p class="secondary">${d}</p>`)}
      ${this.renderChips()}
      <brain-timeline
        .hass=${this.hass}
        .replay=${e}
        .columns=${n}
        .marks=${o}
      ></brain-timeline>
      ${li(e).map(({kind:d,shown:u,total:g})=>fe(k.cut(d,r.number(u),r.number(g))))}
      ${jl(e,r)} ${Wl(e,r)}
      <div>
        ${o.length?N(k.eachTime,this.renderMarks(o)):p}
        ${N(k.byDay,Gl(e,n,r))}
        ${Cs(e.gaps,r)}
      </div>
    </div>`}renderFigures(){let{replay:e,formats:r}=this,i=r.number(e.count??0),n=e.conditions.reduce((l,{stopped:d})=>l+d,0),o=[[k.fired,e.upper_bound?k.atMost(i):i]];return e.conditions.length&&o.push([k.byConditions,r.number(n)]),e.dropped_count&&o.push([k.byMode,r.number(e.dropped_count)]),Re(o)}renderChips(){let{count:e,conditions:r,dropped_count:i}=this.replay,o=[["fired",k.firedColumn,e],...r.map(({index:l,stopped:d})=>[l,k.byCondition(l+1),d]),["dropped",k.byMode,i]].filter(([,,l])=>l).map(([l,d])=>({value:l,label:d}));return o.length<2?p:(o.unshift({value:void 0,label:w.all}),yt(k.show,o,this.only,l=>this.narrow(l)))}renderMarks(e){let{formats:r,offset:i}=this,n=o=>this.offset=o;return a`<ul aria-label=${k.eachTime}>
        ${e.slice(i,i+Ql).map(({at:o,trigger:l,verdict:d})=>a`<li>
              <p>${d}</p>
              <p class="secondary small">
                ${r.day(r.place(o).date,"short")}, ${r.time(o,"2-digit")} ·
                ${l}
              </p>
            </li>`)}
      </ul>
      ${Ze({offset:i,size:Ql,total:e.length,turn:n},r)}`}narrow(e){this.only=e,this.offset=0}};Ue.styles=[T,te,f`
      li {
        padding: 6px 0;
      }
      li + li {
        border-top: 1px solid var(--divider-color);
      }
      .count {
        width: 72px;
      }
    `],c([b({attribute:!1})],Ue.prototype,"replay",2),c([b({attribute:!1})],Ue.prototype,"days",2),c([M()],Ue.prototype,"only",2),c([M()],Ue.prototype,"offset",2),Ue=c([h("brain-replay-result")],Ue)});var Jl,Op,ed,Lt,td=m(()=>{"use strict";$();S();Z();P();z();Ce();Ae();vt();ce();F();Nl();tt();Ul();Xl();Jl="/brain/replay",Op=[1,7,14,30],ed=["location-changed","popstate"],Lt=class extends E{constructor(){super(...arguments);this.draft=new he(this,()=>"replay text","");this.choice=new he(this,()=>"replay choice",{pasting:!1,days:14});this.replay=new V(this,async(e,r)=>{let{request:i}=this;i&&r(await Fl(this.hass,i))});this.followAddress=()=>{let e=new URLSearchParams(location.search).get("entity_id")||void 0;location.pathname.startsWith(Jl)&&e!==this.entityId&&(this.entityId=e,this.ask({pasting:!1}))}}get request(){let{entityId:e,yaml:r}=this,{pasting:i,days:n}=this.choice.value;return i?r===void 0?void 0:{yaml:r,days:n}:e?{entity_id:e,days:n}:void 0}connectedCallback(){super.connectedCallback();for(let e of ed)window.addEventListener(e,this.followAddress);this.followAddress()}disconnectedCallback(){super.disconnectedCallback();for(let e of ed)window.removeEventListener(e,this.followAddress)}render(){let{pasting:e,days:r}=this.choice.value,i=[{value:!1,label:k.own},{value:!0,label:k.paste}],n=Op.map(o=>({value:o,label:k.days(o)}));return a`<div class="stack">
      <ha-card>
        <div class="body stack">
          <p class="secondary">${k.intro}</p>
          ${yt(k.source,i,e,o=>this.ask({pasting:o}))}
          ${e?this.renderPaste():this.renderPicker()}
          <p class="period secondary small" aria-hidden="true">${k.period}</p>
          <div class="inline spread">
            ${yt(k.period,n,r,o=>this.ask({days:o}))}
            ${e?x({label:k.run,look:"filled",busy:this.isRunning,onClick:()=>this.ask({},!0)}):p}
          </div>
        </div>
      </ha-card>
      <p class="unseen-text" role="status">
        ${this.isRunning?k.running:this.replay.data?.summary}
      </p>
      ${this.request?a`<ha-card>${this.renderAnswer()}</ha-card>`:p}
    </div>`}get isRunning(){return this.request!==void 0&&this.replay.state.is==="loading"}renderPicker(){return a`<brain-automation-picker
      .hass=${this.hass}
      value=${this.entityId??p}
      @brain-pick=${({detail:e})=>{history.replaceState(history.state,"",`${Jl}?entity_id=${e}`),this.entityId=e,this.ask({})}}
    ></brain-automation-picker>`}renderPaste(){return a`<textarea
      dir="ltr"
      wrap="off"
      spellcheck="false"
      autocapitalize="off"
      autocomplete="off"
      aria-label=${k.yaml}
      placeholder=${k.example}
      .value=${this.draft.value}
      @input=${e=>this.draft.value=ue(e)}
      @keydown=${({key:e,ctrlKey:r,metaKey:i})=>{e==="Enter"&&(r||i)&&this.ask({},!0)}}
    ></textarea>`}renderAnswer(){let{state:e}=this.replay;if(e.is==="loading")return G(k.running);if(e.is==="failed"&&["refused","not_found"].includes(e.code))return a`<div class="body">${$e(e.message)}</div>`;if(e.is!=="loaded")return ge(e,()=>this.ask({}));let{hass:r}=this,{pasting:i,days:n}=this.choice.value,{data:o}=e;if(!o.replayable)return G(k.refused,a`<p>${o.reason}</p>`,"mdi:help-circle-outline");let l=i?void 0:this.entityId,d=l&&r.states[l]?.attributes.id;return a`<section class="body" aria-labelledby="title">
      <header class="inline spread">
        <h3 id="title">${l?Ht(r,l):k.pasted}</h3>
        ${d?a`<a class="roomy" href="/config/automation/edit/${encodeURIComponent(d)}">${k.open}</a>`:p}
      </header>
      <brain-replay-result .hass=${r} .replay=${o} .days=${n}></brain-replay-result>
    </section>`}ask(e,r=!1){let i=this.draft.value;this.choice.value={...this.choice.value,...e},this.yaml=r||i.trim()?i:void 0,this.replay.restart()}};Lt.styles=[T,te,f`
      .body {
        padding: 16px;
      }
      header {
        margin-bottom: 8px;
      }
      .period {
        margin-bottom: -8px;
      }
      textarea {
        height: 220px;
        padding: 12px;
        font-family: var(--ha-font-family-code, monospace);
        resize: vertical;
      }
      @media (pointer: fine) {
        textarea {
          font-size: 13px;
        }
      }
    `],c([M()],Lt.prototype,"entityId",2),c([M()],Lt.prototype,"yaml",2),Lt=c([h("brain-replay-view")],Lt)});function rd({proposals:s}){return s.data?.questions.map(({id:t})=>t)??[]}var pi,sd=m(()=>{"use strict";$();bs();Jo();ne();Ba();Ee();Ji();Cr();Ka();qs();sl();ve();yn();tt();td();pi=[{path:"proposals",label:R.name,count:({proposals:{data:s}})=>s&&s.proposals.filter(({one_off:t})=>!t).length+s.questions.length,render:(s,{proposals:t})=>a`<brain-proposal-list
        .hass=${s}
        .list=${t.state}
        @brain-retry=${()=>t.refresh()}
      ></brain-proposal-list>`},{path:"findings",label:_.name,count:s=>{let{data:t}=s.findings,e=t?.guesses.filter(({id:r})=>!rd(s).includes(r))??[];return t&&t.findings.length+e.length},render:(s,t)=>a`<brain-finding-list
        .hass=${s}
        .list=${t.findings.state}
        .omit=${rd(t)}
        @brain-retry=${()=>t.findings.refresh()}
      ></brain-finding-list>`},{path:"insights",label:Y.name,render:s=>a`<brain-insights-view .hass=${s}></brain-insights-view>`},{path:"replay",label:k.name,render:s=>a`<brain-replay-view .hass=${s}></brain-replay-view>`},{path:"activity",label:W.name,render:s=>a`<brain-activity-view .hass=${s}></brain-activity-view>`},{path:"memory",label:se.name,render:s=>a`<brain-memory-view .hass=${s}></brain-memory-view>`},{path:"diagnostics",label:y.name,render:s=>a`<brain-diagnostics-view .hass=${s}></brain-diagnostics-view>`}]});var It,id=m(()=>{"use strict";$();S();ht();pe();wt();P();z();Ci();ce();F();Di();en();Ko();sd();It=class extends E{constructor(){super(...arguments);this.narrow=!1;this.lists={proposals:new V(this,Ve),findings:new V(this,Vt)}}get tab(){let e=this.route?.path.split("/")[1];return pi.find(r=>r.path===e)??pi[0]}render(){let{hass:e,tab:r,lists:i}=this,n=pi.map(({path:l,label:d,count:u})=>({path:l,label:d,count:u?.(i)})),o=this.narrow||e.dockedSidebar==="always_hidden";return a`
      <header>
        <div class="toolbar">
          ${o&&!e.kioskMode?mt("mdi:menu",Ke.menu,()=>I(this,"hass-toggle-menu")):p}
          <h1>${Ke.name}</h1>
          <a
            class="button icon"
            href=${es}
            aria-label=${Ke.settings}
            title=${Ke.settings}
            ><ha-icon icon="mdi:cog-outline"></ha-icon
          ></a>
        </div>
        <brain-tab-bar .links=${n} .current=${r.path}></brain-tab-bar>
      </header>
      <main tabindex="-1" aria-label=${r.label} @brain-toast=${this.focusToast}>
        <div class="stack">
          <h2 class="unseen-text">${r.label}</h2>
          ${ns(e)} ${r.render(e,i)}
        </div>
        <brain-toaster .hass=${e}></brain-toaster>
      </main>
    `}updated(e){let r=e.get("route");r&&r.path!==this.route?.path&&(this.scrollTop=0)}focusToast(){this.renderRoot.querySelector("brain-toaster")?.focusNewest()}};It.styles=[T,f`
      :host {
        display: flex;
        flex-direction: column;
        height: 100dvh;
        overflow-y: auto;
        scroll-padding: 120px 0;
        background: var(--primary-background-color);
        --start: var(--safe-area-content-inset-left, var(--safe-area-inset-left, 0px));
        --end: var(--safe-area-content-inset-right, var(--safe-area-inset-right, 0px));
      }
      header {
        position: sticky;
        z-index: 2;
        top: 0;
        padding: var(--safe-area-inset-top, 0px) var(--end) 0 var(--start);
        border-bottom: var(--app-header-border-bottom, 1px solid var(--divider-color));
        background: var(--app-header-background-color);
        color: var(--app-header-text-color);
      }
      .toolbar {
        display: flex;
        align-items: center;
        height: var(--header-height, 56px);
        padding: 0 12px;
      }
      h1 {
        flex: 1;
        margin-inline-start: 12px;
        font-size: var(--ha-font-size-xl, 20px);
        font-weight: 400;
      }
      @media (min-width: 1200px) {
        header {
          display: grid;
        }
        header > * {
          grid-area: 1 / 1;
        }
        .toolbar,
        brain-tab-bar {
          height: calc(var(--header-height, 56px) - 1px);
        }
        brain-tab-bar {
          justify-self: center;
        }
      }
      main {
        display: flex;
        flex: 1 0 auto;
        flex-direction: column;
        justify-content: space-between;
        width: 100%;
        max-width: 760px;
        margin: 0 auto;
        padding: 16px calc(12px + var(--end)) calc(8px + var(--safe-area-inset-bottom, 0px))
          calc(12px + var(--start));
      }
      main:focus-visible {
        outline: none;
      }
    `],c([b({type:Boolean})],It.prototype,"narrow",2),c([b({attribute:!1})],It.prototype,"route",2),It=c([h("brain-panel")],It)});var ad,nd,Dp,od,ci,ld=m(()=>{"use strict";$();S();ki();_i();Hi();Ii();ce();wt();ve();yn();ad="brain-proposals-card",nd=Jr({max_proposals:Xr(Nr.limit),compact:Ti(Nr.compact)}),Dp=9,od=5,ci=class extends Ge{constructor(){super();this.list=new V(this,Ve);this.form=nd;this.topic=Qt;new ps(this,()=>this.list.data?.questions.map(({id:e})=>e)??[])}static getConfigForm(){return nd}static getStubConfig(){return{title:R.name}}rowsSize({proposals:e,one_offs:r,questions:i}){let{compact:n,max_proposals:o}=this.config,l=e.filter(({one_off:g})=>!g),d=l.slice(0,o).length+i.length,u=e.length-l.length+r.length;return d*(n?od:Dp)+u*od}hasNothingToSay(e){let r=e.one_offs.filter(({status:i,overdue:n})=>i!=="armed"||n);return super.hasNothingToSay({...e,one_offs:r})}renderList(){return a`<brain-proposal-list
      embedded
      .hass=${this.hass}
      .list=${this.list.state}
      .compact=${this.config.compact??!1}
      .limit=${this.limited(this.config.max_proposals)}
    ></brain-proposal-list>`}};ci=c([h(ad)],ci);Qr({type:ad,name:Nr.name,description:Nr.description})});var Hp={};var dd=m(()=>{"use strict";jo();id();ld()});customElements.whenDefined("home-assistant").then(async()=>{customElements.get("brain-panel")||await Promise.resolve().then(()=>(dd(),Hp))});
/*! Bundled license information:

@lit/reactive-element/css-tag.js:
  (**
   * @license
   * Copyright 2019 Google LLC
   * SPDX-License-Identifier: BSD-3-Clause
   *)

@lit/reactive-element/reactive-element.js:
lit-html/lit-html.js:
lit-element/lit-element.js:
@lit/reactive-element/decorators/custom-element.js:
@lit/reactive-element/decorators/property.js:
@lit/reactive-element/decorators/state.js:
@lit/reactive-element/decorators/event-options.js:
@lit/reactive-element/decorators/base.js:
@lit/reactive-element/decorators/query.js:
@lit/reactive-element/decorators/query-all.js:
@lit/reactive-element/decorators/query-async.js:
@lit/reactive-element/decorators/query-assigned-nodes.js:
lit-html/directive.js:
lit-html/directives/repeat.js:
  (**
   * @license
   * Copyright 2017 Google LLC
   * SPDX-License-Identifier: BSD-3-Clause
   *)

lit-html/is-server.js:
  (**
   * @license
   * Copyright 2022 Google LLC
   * SPDX-License-Identifier: BSD-3-Clause
   *)

@lit/reactive-element/decorators/query-assigned-elements.js:
lit-html/directives/keyed.js:
  (**
   * @license
   * Copyright 2021 Google LLC
   * SPDX-License-Identifier: BSD-3-Clause
   *)

lit-html/directive-helpers.js:
lit-html/static.js:
lit-html/directives/live.js:
  (**
   * @license
   * Copyright 2020 Google LLC
   * SPDX-License-Identifier: BSD-3-Clause
   *)

lit-html/directives/style-map.js:
  (**
   * @license
   * Copyright 2018 Google LLC
   * SPDX-License-Identifier: BSD-3-Clause
   *)
*/
