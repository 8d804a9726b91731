var js=Object.defineProperty;var Fs=Object.getOwnPropertyDescriptor;var u=(i,t,e)=>()=>{if(e)throw e[0];try{return i&&(t=i(i=0)),t}catch(r){throw e=[r],r}};var c=(i,t,e,r)=>{for(var s=r>1?void 0:r?Fs(t,e):t,o=i.length-1,n;o>=0;o--)(n=i[o])&&(s=(r?n(t,e,s):n(s))||s);return r&&s&&js(t,e,s),s};var ut,ht,er,jr,Xe,Fr,x,zr,tr,rr=u(()=>{ut=globalThis,ht=ut.ShadowRoot&&(ut.ShadyCSS===void 0||ut.ShadyCSS.nativeShadow)&&"adoptedStyleSheets"in Document.prototype&&"replace"in CSSStyleSheet.prototype,er=Symbol(),jr=new WeakMap,Xe=class{constructor(t,e,r){if(this._$cssResult$=!0,r!==er)throw Error("CSSResult is not constructable. Use `unsafeCSS` or `css` instead.");this.cssText=t,this.t=e}get styleSheet(){let t=this.o,e=this.t;if(ht&&t===void 0){let r=e!==void 0&&e.length===1;r&&(t=jr.get(e)),t===void 0&&((this.o=t=new CSSStyleSheet).replaceSync(this.cssText),r&&jr.set(e,t))}return t}toString(){return this.cssText}},Fr=i=>new Xe(typeof i=="string"?i:i+"",void 0,er),x=(i,...t)=>{let e=i.length===1?i[0]:t.reduce((r,s,o)=>r+(n=>{if(n._$cssResult$===!0)return n.cssText;if(typeof n=="number")return n;throw Error("Value passed to 'css' function must be a 'css' function result: "+n+". Use 'unsafeCSS' to pass non-literal values, but take care to ensure page security.")})(s)+i[o+1],i[0]);return new Xe(e,i,er)},zr=(i,t)=>{if(ht)i.adoptedStyleSheets=t.map(e=>e instanceof CSSStyleSheet?e:e.styleSheet);else for(let e of t){let r=document.createElement("style"),s=ut.litNonce;s!==void 0&&r.setAttribute("nonce",s),r.textContent=e.cssText,i.appendChild(r)}},tr=ht?i=>i:i=>i instanceof CSSStyleSheet?(t=>{let e="";for(let r of t.cssRules)e+=r.cssText;return Fr(e)})(i):i});var zs,Ws,Gs,Ys,Ks,Vs,ft,Wr,Zs,Xs,Je,Qe,gt,Gr,J,et=u(()=>{rr();rr();({is:zs,defineProperty:Ws,getOwnPropertyDescriptor:Gs,getOwnPropertyNames:Ys,getOwnPropertySymbols:Ks,getPrototypeOf:Vs}=Object),ft=globalThis,Wr=ft.trustedTypes,Zs=Wr?Wr.emptyScript:"",Xs=ft.reactiveElementPolyfillSupport,Je=(i,t)=>i,Qe={toAttribute(i,t){switch(t){case Boolean:i=i?Zs:null;break;case Object:case Array:i=i==null?i:JSON.stringify(i)}return i},fromAttribute(i,t){let e=i;switch(t){case Boolean:e=i!==null;break;case Number:e=i===null?null:Number(i);break;case Object:case Array:try{e=JSON.parse(i)}catch{e=null}}return e}},gt=(i,t)=>!zs(i,t),Gr={attribute:!0,type:String,converter:Qe,reflect:!1,useDefault:!1,hasChanged:gt};Symbol.metadata??=Symbol("metadata"),ft.litPropertyMetadata??=new WeakMap;J=class extends HTMLElement{static addInitializer(t){this._$Ei(),(this.l??=[]).push(t)}static get observedAttributes(){return this.finalize(),this._$Eh&&[...this._$Eh.keys()]}static createProperty(t,e=Gr){if(e.state&&(e.attribute=!1),this._$Ei(),this.prototype.hasOwnProperty(t)&&((e=Object.create(e)).wrapped=!0),this.elementProperties.set(t,e),!e.noAccessor){let r=Symbol(),s=this.getPropertyDescriptor(t,r,e);s!==void 0&&Ws(this.prototype,t,s)}}static getPropertyDescriptor(t,e,r){let{get:s,set:o}=Gs(this.prototype,t)??{get(){return this[e]},set(n){this[e]=n}};return{get:s,set(n){let p=s?.call(this);o?.call(this,n),this.requestUpdate(t,p,r)},configurable:!0,enumerable:!0}}static getPropertyOptions(t){return this.elementProperties.get(t)??Gr}static _$Ei(){if(this.hasOwnProperty(Je("elementProperties")))return;let t=Vs(this);t.finalize(),t.l!==void 0&&(this.l=[...t.l]),this.elementProperties=new Map(t.elementProperties)}static finalize(){if(this.hasOwnProperty(Je("finalized")))return;if(this.finalized=!0,this._$Ei(),this.hasOwnProperty(Je("properties"))){let e=this.properties,r=[...Ys(e),...Ks(e)];for(let s of r)this.createProperty(s,e[s])}let t=this[Symbol.metadata];if(t!==null){let e=litPropertyMetadata.get(t);if(e!==void 0)for(let[r,s]of e)this.elementProperties.set(r,s)}this._$Eh=new Map;for(let[e,r]of this.elementProperties){let s=this._$Eu(e,r);s!==void 0&&this._$Eh.set(s,e)}this.elementStyles=this.finalizeStyles(this.styles)}static finalizeStyles(t){let e=[];if(Array.isArray(t)){let r=new Set(t.flat(1/0).reverse());for(let s of r)e.unshift(tr(s))}else t!==void 0&&e.push(tr(t));return e}static _$Eu(t,e){let r=e.attribute;return r===!1?void 0:typeof r=="string"?r:typeof t=="string"?t.toLowerCase():void 0}constructor(){super(),this._$Ep=void 0,this.isUpdatePending=!1,this.hasUpdated=!1,this._$Em=null,this._$Ev()}_$Ev(){this._$ES=new Promise(t=>this.enableUpdating=t),this._$AL=new Map,this._$E_(),this.requestUpdate(),this.constructor.l?.forEach(t=>t(this))}addController(t){(this._$EO??=new Set).add(t),this.renderRoot!==void 0&&this.isConnected&&t.hostConnected?.()}removeController(t){this._$EO?.delete(t)}_$E_(){let t=new Map,e=this.constructor.elementProperties;for(let r of e.keys())this.hasOwnProperty(r)&&(t.set(r,this[r]),delete this[r]);t.size>0&&(this._$Ep=t)}createRenderRoot(){let t=this.shadowRoot??this.attachShadow(this.constructor.shadowRootOptions);return zr(t,this.constructor.elementStyles),t}connectedCallback(){this.renderRoot??=this.createRenderRoot(),this.enableUpdating(!0),this._$EO?.forEach(t=>t.hostConnected?.())}enableUpdating(t){}disconnectedCallback(){this._$EO?.forEach(t=>t.hostDisconnected?.())}attributeChangedCallback(t,e,r){this._$AK(t,r)}_$ET(t,e){let r=this.constructor.elementProperties.get(t),s=this.constructor._$Eu(t,r);if(s!==void 0&&r.reflect===!0){let o=(r.converter?.toAttribute!==void 0?r.converter:Qe).toAttribute(e,r.type);this._$Em=t,o==null?this.removeAttribute(s):this.setAttribute(s,o),this._$Em=null}}_$AK(t,e){let r=this.constructor,s=r._$Eh.get(t);if(s!==void 0&&this._$Em!==s){let o=r.getPropertyOptions(s),n=typeof o.converter=="function"?{fromAttribute:o.converter}:o.converter?.fromAttribute!==void 0?o.converter:Qe;this._$Em=s;let p=n.fromAttribute(e,o.type);this[s]=p??this._$Ej?.get(s)??p,this._$Em=null}}requestUpdate(t,e,r,s=!1,o){if(t!==void 0){let n=this.constructor;if(s===!1&&(o=this[t]),r??=n.getPropertyOptions(t),!((r.hasChanged??gt)(o,e)||r.useDefault&&r.reflect&&o===this._$Ej?.get(t)&&!this.hasAttribute(n._$Eu(t,r))))return;this.C(t,e,r)}this.isUpdatePending===!1&&(this._$ES=this._$EP())}C(t,e,{useDefault:r,reflect:s,wrapped:o},n){r&&!(this._$Ej??=new Map).has(t)&&(this._$Ej.set(t,n??e??this[t]),o!==!0||n!==void 0)||(this._$AL.has(t)||(this.hasUpdated||r||(e=void 0),this._$AL.set(t,e)),s===!0&&this._$Em!==t&&(this._$Eq??=new Set).add(t))}async _$EP(){this.isUpdatePending=!0;try{await this._$ES}catch(e){Promise.reject(e)}let t=this.scheduleUpdate();return t!=null&&await t,!this.isUpdatePending}scheduleUpdate(){return this.performUpdate()}performUpdate(){if(!this.isUpdatePending)return;if(!this.hasUpdated){if(this.renderRoot??=this.createRenderRoot(),this._$Ep){for(let[s,o]of this._$Ep)this[s]=o;this._$Ep=void 0}let r=this.constructor.elementProperties;if(r.size>0)for(let[s,o]of r){let{wrapped:n}=o,p=this[s];n!==!0||this._$AL.has(s)||p===void 0||this.C(s,void 0,o,p)}}let t=!1,e=this._$AL;try{t=this.shouldUpdate(e),t?(this.willUpdate(e),this._$EO?.forEach(r=>r.hostUpdate?.()),this.update(e)):this._$EM()}catch(r){throw t=!1,this._$EM(),r}t&&this._$AE(e)}willUpdate(t){}_$AE(t){this._$EO?.forEach(e=>e.hostUpdated?.()),this.hasUpdated||(this.hasUpdated=!0,this.firstUpdated(t)),this.updated(t)}_$EM(){this._$AL=new Map,this.isUpdatePending=!1}get updateComplete(){return this.getUpdateComplete()}getUpdateComplete(){return this._$ES}shouldUpdate(t){return!0}update(t){this._$Eq&&=this._$Eq.forEach(e=>this._$ET(e,this[e])),this._$EM()}updated(t){}firstUpdated(t){}};J.elementStyles=[],J.shadowRootOptions={mode:"open"},J[Je("elementProperties")]=new Map,J[Je("finalized")]=new Map,Xs?.({ReactiveElement:J}),(ft.reactiveElementVersions??=[]).push("2.1.2")});function si(i,t){if(!ar(i)||!i.hasOwnProperty("raw"))throw Error("invalid template strings array");return Kr!==void 0?Kr.createHTML(t):t}function _e(i,t,e=i,r){if(t===q)return t;let s=r!==void 0?e._$Co?.[r]:e._$Cl,o=it(t)?void 0:t._$litDirective$;return s?.constructor!==o&&(s?._$AO?.(!1),o===void 0?s=void 0:(s=new o(i),s._$AT(i,e,r)),r!==void 0?(e._$Co??=[])[r]=s:e._$Cl=s),s!==void 0&&(t=_e(i,s._$AS(i,t.values),s,r)),t}var sr,Yr,yt,Kr,or,Q,nr,Js,we,rt,it,ar,ei,ir,tt,Vr,Zr,xe,Xr,Jr,ti,lr,a,ri,ii,q,d,Qr,$e,oi,st,bt,Le,Te,vt,xt,$t,wt,ni,Qs,ai,le=u(()=>{sr=globalThis,Yr=i=>i,yt=sr.trustedTypes,Kr=yt?yt.createPolicy("lit-html",{createHTML:i=>i}):void 0,or="$lit$",Q=`lit$${Math.random().toFixed(9).slice(2)}$`,nr="?"+Q,Js=`<${nr}>`,we=document,rt=()=>we.createComment(""),it=i=>i===null||typeof i!="object"&&typeof i!="function",ar=Array.isArray,ei=i=>ar(i)||typeof i?.[Symbol.iterator]=="function",ir=`[ 	
\f\r]`,tt=/<(?:(!--|\/[^a-zA-Z])|(\/?[a-zA-Z][^>\s]*)|(\/?$))/g,Vr=/-->/g,Zr=/>/g,xe=RegExp(`>|${ir}(?:([^\\s"'>=/]+)(${ir}*=${ir}*(?:[^ 	
\f\r"'\`<>=]|("|')|))|$)`,"g"),Xr=/'/g,Jr=/"/g,ti=/^(?:script|style|textarea|title)$/i,lr=i=>(t,...e)=>({_$litType$:i,strings:t,values:e}),a=lr(1),ri=lr(2),ii=lr(3),q=Symbol.for("lit-noChange"),d=Symbol.for("lit-nothing"),Qr=new WeakMap,$e=we.createTreeWalker(we,129);oi=(i,t)=>{let e=i.length-1,r=[],s,o=t===2?"<svg>":t===3?"<math>":"",n=tt;for(let p=0;p<e;p++){let l=i[p],m,v,f=-1,E=0;for(;E<l.length&&(n.lastIndex=E,v=n.exec(l),v!==null);)E=n.lastIndex,n===tt?v[1]==="!--"?n=Vr:v[1]!==void 0?n=Zr:v[2]!==void 0?(ti.test(v[2])&&(s=RegExp("</"+v[2],"g")),n=xe):v[3]!==void 0&&(n=xe):n===xe?v[0]===">"?(n=s??tt,f=-1):v[1]===void 0?f=-2:(f=n.lastIndex-v[2].length,m=v[1],n=v[3]===void 0?xe:v[3]==='"'?Jr:Xr):n===Jr||n===Xr?n=xe:n===Vr||n===Zr?n=tt:(n=xe,s=void 0);let A=n===xe&&i[p+1].startsWith("/>")?" ":"";o+=n===tt?l+Js:f>=0?(r.push(m),l.slice(0,f)+or+l.slice(f)+Q+A):l+Q+(f===-2?p:A)}return[si(i,o+(i[e]||"<?>")+(t===2?"</svg>":t===3?"</math>":"")),r]},st=class i{constructor({strings:t,_$litType$:e},r){let s;this.parts=[];let o=0,n=0,p=t.length-1,l=this.parts,[m,v]=oi(t,e);if(this.el=i.createElement(m,r),$e.currentNode=this.el.content,e===2||e===3){let f=this.el.content.firstChild;f.replaceWith(...f.childNodes)}for(;(s=$e.nextNode())!==null&&l.length<p;){if(s.nodeType===1){if(s.hasAttributes())for(let f of s.getAttributeNames())if(f.endsWith(or)){let E=v[n++],A=s.getAttribute(f).split(Q),H=/([.?@])?(.*)/.exec(E);l.push({type:1,index:o,name:H[2],strings:A,ctor:H[1]==="."?vt:H[1]==="?"?xt:H[1]==="@"?$t:Te}),s.removeAttribute(f)}else f.startsWith(Q)&&(l.push({type:6,index:o}),s.removeAttribute(f));if(ti.test(s.tagName)){let f=s.textContent.split(Q),E=f.length-1;if(E>0){s.textContent=yt?yt.emptyScript:"";for(let A=0;A<E;A++)s.append(f[A],rt()),$e.nextNode(),l.push({type:2,index:++o});s.append(f[E],rt())}}}else if(s.nodeType===8)if(s.data===nr)l.push({type:2,index:o});else{let f=-1;for(;(f=s.data.indexOf(Q,f+1))!==-1;)l.push({type:7,index:o}),f+=Q.length-1}o++}}static createElement(t,e){let r=we.createElement("template");return r.innerHTML=t,r}};bt=class{constructor(t,e){this._$AV=[],this._$AN=void 0,this._$AD=t,this._$AM=e}get parentNode(){return this._$AM.parentNode}get _$AU(){return this._$AM._$AU}u(t){let{el:{content:e},parts:r}=this._$AD,s=(t?.creationScope??we).importNode(e,!0);$e.currentNode=s;let o=$e.nextNode(),n=0,p=0,l=r[0];for(;l!==void 0;){if(n===l.index){let m;l.type===2?m=new Le(o,o.nextSibling,this,t):l.type===1?m=new l.ctor(o,l.name,l.strings,this,t):l.type===6&&(m=new wt(o,this,t)),this._$AV.push(m),l=r[++p]}n!==l?.index&&(o=$e.nextNode(),n++)}return $e.currentNode=we,s}p(t){let e=0;for(let r of this._$AV)r!==void 0&&(r.strings!==void 0?(r._$AI(t,r,e),e+=r.strings.length-2):r._$AI(t[e])),e++}},Le=class i{get _$AU(){return this._$AM?._$AU??this._$Cv}constructor(t,e,r,s){this.type=2,this._$AH=d,this._$AN=void 0,this._$AA=t,this._$AB=e,this._$AM=r,this.options=s,this._$Cv=s?.isConnected??!0}get parentNode(){let t=this._$AA.parentNode,e=this._$AM;return e!==void 0&&t?.nodeType===11&&(t=e.parentNode),t}get startNode(){return this._$AA}get endNode(){return this._$AB}_$AI(t,e=this){t=_e(this,t,e),it(t)?t===d||t==null||t===""?(this._$AH!==d&&this._$AR(),this._$AH=d):t!==this._$AH&&t!==q&&this._(t):t._$litType$!==void 0?this.$(t):t.nodeType!==void 0?this.T(t):ei(t)?this.k(t):this._(t)}O(t){return this._$AA.parentNode.insertBefore(t,this._$AB)}T(t){this._$AH!==t&&(this._$AR(),this._$AH=this.O(t))}_(t){this._$AH!==d&&it(this._$AH)?this._$AA.nextSibling.data=t:this.T(we.createTextNode(t)),this._$AH=t}$(t){let{values:e,_$litType$:r}=t,s=typeof r=="number"?this._$AC(t):(r.el===void 0&&(r.el=st.createElement(si(r.h,r.h[0]),this.options)),r);if(this._$AH?._$AD===s)this._$AH.p(e);else{let o=new bt(s,this),n=o.u(this.options);o.p(e),this.T(n),this._$AH=o}}_$AC(t){let e=Qr.get(t.strings);return e===void 0&&Qr.set(t.strings,e=new st(t)),e}k(t){ar(this._$AH)||(this._$AH=[],this._$AR());let e=this._$AH,r,s=0;for(let o of t)s===e.length?e.push(r=new i(this.O(rt()),this.O(rt()),this,this.options)):r=e[s],r._$AI(o),s++;s<e.length&&(this._$AR(r&&r._$AB.nextSibling,s),e.length=s)}_$AR(t=this._$AA.nextSibling,e){for(this._$AP?.(!1,!0,e);t!==this._$AB;){let r=Yr(t).nextSibling;Yr(t).remove(),t=r}}setConnected(t){this._$AM===void 0&&(this._$Cv=t,this._$AP?.(t))}},Te=class{get tagName(){return this.element.tagName}get _$AU(){return this._$AM._$AU}constructor(t,e,r,s,o){this.type=1,this._$AH=d,this._$AN=void 0,this.element=t,this.name=e,this._$AM=s,this.options=o,r.length>2||r[0]!==""||r[1]!==""?(this._$AH=Array(r.length-1).fill(new String),this.strings=r):this._$AH=d}_$AI(t,e=this,r,s){let o=this.strings,n=!1;if(o===void 0)t=_e(this,t,e,0),n=!it(t)||t!==this._$AH&&t!==q,n&&(this._$AH=t);else{let p=t,l,m;for(t=o[0],l=0;l<o.length-1;l++)m=_e(this,p[r+l],e,l),m===q&&(m=this._$AH[l]),n||=!it(m)||m!==this._$AH[l],m===d?t=d:t!==d&&(t+=(m??"")+o[l+1]),this._$AH[l]=m}n&&!s&&this.j(t)}j(t){t===d?this.element.removeAttribute(this.name):this.element.setAttribute(this.name,t??"")}},vt=class extends Te{constructor(){super(...arguments),this.type=3}j(t){this.element[this.name]=t===d?void 0:t}},xt=class extends Te{constructor(){super(...arguments),this.type=4}j(t){this.element.toggleAttribute(this.name,!!t&&t!==d)}},$t=class extends Te{constructor(t,e,r,s,o){super(t,e,r,s,o),this.type=5}_$AI(t,e=this){if((t=_e(this,t,e,0)??d)===q)return;let r=this._$AH,s=t===d&&r!==d||t.capture!==r.capture||t.once!==r.once||t.passive!==r.passive,o=t!==d&&(r===d||s);s&&this.element.removeEventListener(this.name,this,r),o&&this.element.addEventListener(this.name,this,t),this._$AH=t}handleEvent(t){typeof this._$AH=="function"?this._$AH.call(this.options?.host??this.element,t):this._$AH.handleEvent(t)}},wt=class{constructor(t,e,r){this.element=t,this.type=6,this._$AN=void 0,this._$AM=e,this.options=r}get _$AU(){return this._$AM._$AU}_$AI(t){_e(this,t)}},ni={M:or,P:Q,A:nr,C:1,L:oi,R:bt,D:ei,V:_e,I:Le,H:Te,N:xt,U:$t,B:vt,F:wt},Qs=sr.litHtmlPolyfillSupport;Qs?.(st,Le),(sr.litHtmlVersions??=[]).push("3.3.3");ai=(i,t,e)=>{let r=e?.renderBefore??t,s=r._$litPart$;if(s===void 0){let o=e?.renderBefore??null;r._$litPart$=s=new Le(t.insertBefore(rt(),o),o,void 0,e??{})}return s._$AI(i),s}});var pr,N,eo,li=u(()=>{et();et();le();le();pr=globalThis,N=class extends J{constructor(){super(...arguments),this.renderOptions={host:this},this._$Do=void 0}createRenderRoot(){let t=super.createRenderRoot();return this.renderOptions.renderBefore??=t.firstChild,t}update(t){let e=this.render();this.hasUpdated||(this.renderOptions.isConnected=this.isConnected),super.update(t),this._$Do=ai(e,this.renderRoot,this.renderOptions)}connectedCallback(){super.connectedCallback(),this._$Do?.setConnected(!0)}disconnectedCallback(){super.disconnectedCallback(),this._$Do?.setConnected(!1)}render(){return q}};N._$litElement$=!0,N.finalized=!0,pr.litElementHydrateSupport?.({LitElement:N});eo=pr.litElementPolyfillSupport;eo?.({LitElement:N});(pr.litElementVersions??=[]).push("4.2.2")});var pi=u(()=>{});var w=u(()=>{et();le();li();pi()});var y,di=u(()=>{y=i=>(t,e)=>{e!==void 0?e.addInitializer(()=>{customElements.define(i,t)}):customElements.define(i,t)}});function b(i){return(t,e)=>typeof e=="object"?ro(i,t,e):((r,s,o)=>{let n=s.hasOwnProperty(o);return s.constructor.createProperty(o,r),n?Object.getOwnPropertyDescriptor(s,o):void 0})(i,t,e)}var to,ro,dr=u(()=>{et();to={attribute:!0,type:String,converter:Qe,reflect:!1,hasChanged:gt},ro=(i=to,t,e)=>{let{kind:r,metadata:s}=e,o=globalThis.litPropertyMetadata.get(s);if(o===void 0&&globalThis.litPropertyMetadata.set(s,o=new Map),r==="setter"&&((i=Object.create(i)).wrapped=!0),o.set(e.name,i),r==="accessor"){let{name:n}=e;return{set(p){let l=t.get.call(this);t.set.call(this,p),this.requestUpdate(n,l,i,!0,p)},init(p){return p!==void 0&&this.C(n,void 0,i,p),p}}}if(r==="setter"){let{name:n}=e;return function(p){let l=this[n];t.call(this,p),this.requestUpdate(n,l,i,!0,p)}}throw Error("Unsupported decorator location: "+r)}});function O(i){return b({...i,state:!0,attribute:!1})}var ci=u(()=>{dr();});var mi=u(()=>{});var ke,Ne=u(()=>{ke=(i,t,e)=>(e.configurable=!0,e.enumerable=!0,Reflect.decorate&&typeof t!="object"&&Object.defineProperty(i,t,e),e)});function ui(i,t){return(e,r,s)=>{let o=n=>n.renderRoot?.querySelector(i)??null;if(t){let{get:n,set:p}=typeof r=="object"?e:s??(()=>{let l=Symbol();return{get(){return this[l]},set(m){this[l]=m}}})();return ke(e,r,{get(){let l=n.call(this);return l===void 0&&(l=o(this),(l!==null||this.hasUpdated)&&p.call(this,l)),l}})}return ke(e,r,{get(){return o(this)}})}}var hi=u(()=>{Ne();});var fi=u(()=>{Ne();});var gi=u(()=>{Ne();});var yi=u(()=>{Ne();});var bi=u(()=>{Ne();});var S=u(()=>{di();dr();ci();mi();hi();fi();gi();yi();bi()});function vi(i,t){return io.some(e=>i?.[e]!==t?.[e])}function U(i,t,e){i.dispatchEvent(new CustomEvent(t,{detail:e,bubbles:!0,composed:!0}))}var io,ee=u(()=>{"use strict";io=["connection","config","locale","user","panels","dockedSidebar","kioskMode"]});function R({label:i,press:t,look:e,name:r,id:s,busy:o,disabled:n}){let p=!o&&!n;return a`<button
    type="button"
    id=${s??d}
    class="button ${e??"plain"}"
    aria-label=${r??d}
    aria-disabled=${!p}
    @click=${()=>p&&t()}
  >
    ${o?a`<span class="spinner"></span>`:d}${i}
  </button>`}function Ee(i,t,e,r=!1){return a`<button
    type="button"
    class="button icon"
    aria-label=${t}
    aria-disabled=${r}
    @click=${()=>r||e()}
  >
    <ha-icon .icon=${i}></ha-icon>
  </button>`}function z(i,t){return a`<span class="pill ${t??""}">${i}</span>`}function G(i,t){return a`<details>
    <summary><ha-icon icon="mdi:chevron-right"></ha-icon>${i}</summary>
    ${t}
  </details>`}function Be(i){return a`<dl class="figures">
    ${i.map(([t,e])=>a`<div>
          <dt class="secondary small">${t}</dt>
          <dd>${e}</dd>
        </div>`)}
  </dl>`}function _t(i,t){let e=Math.round(Math.min(Math.max(t,0),1)*100);return a`<div class="progress" role="progressbar" aria-label=${i} aria-valuenow=${e}>
    <div style="width: ${e}%"></div>
  </div>`}var xi,D=u(()=>{"use strict";w();xi=x`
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
`});function ot(i,t){return new Date(Date.parse(i)+t*mr).toISOString().slice(0,10)}function cr(i,t){let e=JSON.stringify([i,t]),r=wi.get(e)??new Intl.DateTimeFormat(i,t);return wi.set(e,r),r}var so,$i,oo,mr,wi,Tt,kt=u(()=>{"use strict";so={hour:"numeric"},$i={day:"numeric",month:"short"},oo={year:"numeric",month:"2-digit",day:"2-digit",hour:"2-digit",minute:"2-digit",hourCycle:"h23"},mr=864e5;wi=new Map,Tt=class{constructor(t){this.hass=t}number(t){return t.toLocaleString(this.hass.locale.language)}percent(t){return t.toLocaleString(this.hass.locale.language,{style:"percent"})}time(t,e){return this.format(new Date(t),{...this.clockStyle,second:e})}dateTime(t){return this.format(new Date(t),{...$i,...this.clockStyle})}day(t,e){return this.format(new Date(`${t}T00:00Z`),{...$i,weekday:e,timeZone:"UTC"})}clock(t,e=0){let r=new Date(Date.parse(`2000-01-01T${t}Z`)+e*6e4);return this.format(r,{...this.clockStyle,timeZone:"UTC"})}place(t){let e=cr("en",{...oo,timeZone:this.hass.config.time_zone}),{year:r,month:s,day:o,hour:n,minute:p}=Object.fromEntries(e.formatToParts(new Date(t)).map(({type:l,value:m})=>[l,m]));return{date:`${r}-${s}-${o}`,minute:Number(n)*60+Number(p)}}get clockStyle(){let{language:t,time_format:e}=this.hass.locale,r=cr(e==="system"?void 0:t,so);return e==="12"||e!=="24"&&r.resolvedOptions().hour12?{hour:"numeric",minute:"2-digit",hourCycle:"h12"}:{hour:"2-digit",minute:"2-digit",hourCycle:"h23"}}format(t,e){let{locale:r,config:s}=this.hass;return cr(r.language,{timeZone:s.time_zone,...e}).format(t)}}});var T,I=u(()=>{"use strict";w();S();ee();kt();T=class extends N{get formats(){return new Tt(this.hass)}shouldUpdate(){return this.hass!==void 0}async focusOn(t){await this.updateComplete,this.renderRoot.querySelector(t)?.focus()}};c([b({attribute:!1,hasChanged:vi})],T.prototype,"hass",2)});function Ae(i,t,e=`${t}s`){return`${i} ${i===1?t:e}`}var _,F=u(()=>{"use strict";_={loading:"Loading\u2026",waiting:"Waiting for brAIn",waitingDetail:"This fills in by itself once brAIn is running. If it does not, check brAIn under Settings, Devices & services.",adminOnly:"Only administrators can see this",adminOnlyDetail:"brAIn shows who does what at home, and can change automations.",failed:"brAIn could not load this",retry:"Try again",noAnswer:"Home Assistant did not answer. Check the connection, then try again.",copy:"Copy",copied:"Copied",copyByHand:"Selected. Copy it with your keyboard or menu.",dismiss:"Dismiss",undo:"Undo",updated:"brAIn has been updated.",reload:"Reload the page",gaps:i=>`Times brAIn could not see (${i})`,gap:(i,t)=>`${i} to ${t}`,all:"All",pages:"Pages",newer:"Newer",older:"Older",range:(i,t,e)=>`${i} to ${t} of ${e}`}});function Et(i){let t=i.panels.brain?.config?._panel_custom?.module_url;return!t||import.meta.url.endsWith(t)?d:a`<div class="alert" role="status">
    <ha-icon icon="mdi:update"></ha-icon><span>${_.updated}</span>
    ${R({label:_.reload,press:()=>location.reload()})}
  </div>`}var ur=u(()=>{"use strict";w();D();F()});var no,$,P=u(()=>{"use strict";w();D();no=x`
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
`,$=[no,xi]});var te,At,qe,hr=u(()=>{te={ATTRIBUTE:1,CHILD:2,PROPERTY:3,BOOLEAN_ATTRIBUTE:4,EVENT:5,ELEMENT:6},At=i=>(...t)=>({_$litDirective$:i,values:t}),qe=class{constructor(t){}get _$AU(){return this._$AM._$AU}_$AT(t,e,r){this._$Ct=t,this._$AM=e,this._$Ci=r}_$AS(t,e){return this.update(t,e)}update(t,e){return this.render(...e)}}});var ao,_i,ki,Ti,je,pe,lo,St,Ei,Rt,fr=u(()=>{le();({I:ao}=ni),_i=i=>i,ki=i=>i.strings===void 0,Ti=()=>document.createComment(""),je=(i,t,e)=>{let r=i._$AA.parentNode,s=t===void 0?i._$AB:t._$AA;if(e===void 0){let o=r.insertBefore(Ti(),s),n=r.insertBefore(Ti(),s);e=new ao(o,n,i,i.options)}else{let o=e._$AB.nextSibling,n=e._$AM,p=n!==i;if(p){let l;e._$AQ?.(i),e._$AM=i,e._$AP!==void 0&&(l=i._$AU)!==n._$AU&&e._$AP(l)}if(o!==s||p){let l=e._$AA;for(;l!==o;){let m=_i(l).nextSibling;_i(r).insertBefore(l,s),l=m}}}return e},pe=(i,t,e=i)=>(i._$AI(t,e),i),lo={},St=(i,t=lo)=>i._$AH=t,Ei=i=>i._$AH,Rt=i=>{i._$AR(),i._$AA.remove()}});var Ai,Ct,Si=u(()=>{le();hr();fr();Ai=(i,t,e)=>{let r=new Map;for(let s=t;s<=e;s++)r.set(i[s],s);return r},Ct=At(class extends qe{constructor(i){if(super(i),i.type!==te.CHILD)throw Error("repeat() can only be used in text expressions")}dt(i,t,e){let r;e===void 0?e=t:t!==void 0&&(r=t);let s=[],o=[],n=0;for(let p of i)s[n]=r?r(p,n):n,o[n]=e(p,n),n++;return{values:o,keys:s}}render(i,t,e){return this.dt(i,t,e).values}update(i,[t,e,r]){let s=Ei(i),{values:o,keys:n}=this.dt(t,e,r);if(!Array.isArray(s))return this.ut=n,o;let p=this.ut??=[],l=[],m,v,f=0,E=s.length-1,A=0,H=o.length-1;for(;f<=E&&A<=H;)if(s[f]===null)f++;else if(s[E]===null)E--;else if(p[f]===n[A])l[A]=pe(s[f],o[A]),f++,A++;else if(p[E]===n[H])l[H]=pe(s[E],o[H]),E--,H--;else if(p[f]===n[H])l[H]=pe(s[f],o[H]),je(i,l[H+1],s[f]),f++,H--;else if(p[E]===n[A])l[A]=pe(s[E],o[A]),je(i,s[f],s[E]),E--,A++;else if(m===void 0&&(m=Ai(n,A,H),v=Ai(p,f,E)),m.has(p[f]))if(m.has(p[E])){let X=v.get(n[A]),Qt=X!==void 0?s[X]:null;if(Qt===null){let qr=je(i,s[f]);pe(qr,o[A]),l[A]=qr}else l[A]=pe(Qt,o[A]),je(i,s[f],Qt),s[X]=null;A++}else Rt(s[E]),E--;else Rt(s[f]),f++;for(;A<=H;){let X=je(i,l[H+1]);pe(X,o[A]),l[A++]=X}for(;f<=E;){let X=s[f++];X!==null&&Rt(X)}return this.ut=n,St(i,l),q}})});var gr=u(()=>{Si()});function Mt(i){let{code:t,message:e}=i??{};return typeof t=="string"&&typeof e=="string"?{code:t,message:e}:{code:"connection_lost",message:_.noAnswer}}var yr=u(()=>{"use strict";F()});function Se(i,t="mdi:information-outline"){return a`<div class="alert"><ha-icon .icon=${t}></ha-icon><span>${i}</span></div>`}function nt(i){return a`<div class="alert error" role="alert">
    <ha-icon icon="mdi:alert-circle-outline"></ha-icon><span>${i}</span>
  </div>`}var Y,re=u(()=>{"use strict";w();yr();Y=class{constructor(t){this.host=t}async run(t,e){if(!this.running){this.running=t,this.failure=void 0,this.host.requestUpdate();try{await e()}catch(r){this.failure={...Mt(r),of:t}}finally{this.running=void 0,this.host.requestUpdate()}}}renderFailure(){return this.failure?nt(this.failure.message):d}}});function Ot(i,t){return i.connection.sendMessagePromise({type:"brain/undo",edit_id:t})}var br=u(()=>{"use strict"});var K,at=u(()=>{"use strict";K=class{constructor(t,e,r){this.host=t;this.rowSelector=e;this.fallback=r;t.addController(this)}hostUpdate(){let t=this.host.shadowRoot?.activeElement;this.held=t?{element:t,place:this.rows.findIndex(e=>e.contains(t))}:void 0}hostUpdated(){if(!this.held||this.host.shadowRoot?.activeElement)return;let{element:t,place:e}=this.held,{rows:r}=this;((t.isConnected?t:r[Math.min(Math.max(e,0),r.length-1)])??this.fallback())?.focus({preventScroll:!0})}get rows(){return[...this.host.renderRoot.querySelectorAll(this.rowSelector)]}}});function xr(i){lt=i;for(let t of vr)t.requestUpdate()}function pt(i){xr([...lt.filter(t=>t.editId),i]),window.setTimeout(()=>$r(i),i.editId?3e5:1e4)}function $r(i){xr(lt.filter(t=>t!==i))}function Dt(i,t){xr(lt.filter(e=>e.editId!==i)),pt({text:t})}var lt,vr,Fe,ze=u(()=>{"use strict";lt=[],vr=new Set;Fe=class{constructor(t){this.host=t;t.addController(this)}get all(){return lt}hostConnected(){vr.add(this.host),this.host.requestUpdate()}hostDisconnected(){vr.delete(this.host)}}});var dt,wr=u(()=>{"use strict";w();S();gr();re();D();br();I();at();F();P();ze();dt=class extends T{constructor(){super();this.toasts=new Fe(this);this.action=new Y(this);new K(this,".toast",()=>this.closest("[tabindex]"))}focusNewest(){return this.focusOn(".toast:last-of-type")}render(){let{all:e}=this.toasts;return a`<div role="status" aria-atomic="false">
      ${Ct(e,r=>r,r=>this.renderToast(r))}
    </div>`}renderToast(e){let{text:r,editId:s,link:o}=e,{failure:n}=this.action;return a`<div class="toast inline" tabindex="-1" role="group" aria-label=${r}>
      <p>${r}</p>
      <div class="buttons">
        ${s?this.renderUndo(s):d}
        ${o?a`<a class="button plain" href=${o.href}>${o.label}</a>`:d}
        ${Ee("mdi:close",_.dismiss,()=>$r(e))}
      </div>
      ${n&&n.of===s?this.action.renderFailure():d}
    </div>`}renderUndo(e){return R({label:_.undo,busy:this.action.running===e,press:()=>this.action.run(e,async()=>{Dt(e,(await Ot(this.hass,e)).summary)})})}};dt.styles=[$,x`
      :host {
        position: sticky;
        z-index: 1;
        bottom: calc(8px + var(--safe-area-inset-bottom, 0px));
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
        margin-inline-start: auto;
      }
      .alert {
        width: 100%;
        margin: 0 0 8px;
        margin-inline-end: 12px;
      }
    `],dt=c([y("brain-toaster")],dt)});var We,Ri=u(()=>{"use strict";We={name:"brAIn",menu:"Sidebar toggle",tabs:"brAIn pages",settings:"brAIn settings"}});var M,Pt=u(()=>{"use strict";M={name:"Activity",day:"Day",earlier:"Previous day",later:"Next day",today:"Today",refresh:"Refresh",search:"Search by name, state or cause",causes:"Cause",changes:"Changes",found:(i,t)=>`${i}. Changes listed: ${t}.`,gap:(i,t)=>`brAIn could not see from ${i} to ${t}.`,midnight:"midnight",unseen:"brAIn could not see this day",unseenDetail:"Home Assistant was not running, or the recorder held nothing from this day when brAIn looked. Things may well have changed.",quiet:"No changes",partlyQuiet:"No changes in the time that brAIn could see",quietDetail:"brAIn follows what can be switched or set, such as lights, covers, locks and heating. Sensors are not listed.",noMatch:"No changes match",clear:"Show all"}});function Ci(i){return(t,e)=>t.subscribeMessage(e,{type:i},{resubscribe:!1})}function Mi(i){return async(t,e)=>e(await t.sendMessagePromise({type:i}))}var po,co,mo,j,de=u(()=>{"use strict";yr();po=["unknown_command","not_loaded","connection_lost"],co=500,mo=5e3,j=class{constructor(t,e){this.host=t;this.source=e;this.state={is:"loading"};this.attempt=0;this.forget=()=>{this.unsubscribe=void 0};this.reconnected=()=>{this.forget(),this.refresh()};t.addController(this)}get data(){return this.state.is==="loaded"?this.state.data:void 0}hostConnected(){this.host.requestUpdate()}hostUpdate(){let{hass:t,isConnected:e}=this.host;t?.user&&!t.user.is_admin?this.state={is:"forbidden"}:t?.user&&e&&t.connection!==this.connection&&(this.hostDisconnected(),this.connection=t.connection,this.connection.addEventListener("ready",this.reconnected),this.connection.addEventListener("disconnected",this.forget),this.refresh())}hostDisconnected(){this.stop(),this.connection?.removeEventListener("ready",this.reconnected),this.connection?.removeEventListener("disconnected",this.forget),this.connection=void 0}restart(){return this.show({is:"loading"}),this.refresh()}async refresh(t=co){if(this.stop(),!this.connection)return;let e=this.attempt;try{let r=await this.source(this.connection,s=>{e===this.attempt&&this.show({is:"loaded",data:s})});e===this.attempt?this.unsubscribe=r??void 0:await r?.()}catch(r){e===this.attempt&&this.fail(r,t)}}fail(t,e){let{code:r,message:s}=Mt(t);if(po.includes(r)){let o=Math.min(e*2,mo);this.timer=window.setTimeout(()=>{this.refresh(o)},e),this.show({is:"waiting"})}else this.show(r==="unauthorized"?{is:"forbidden"}:{is:"failed",code:r,message:s})}show(t){this.state=t,this.host.requestUpdate()}stop(){this.attempt+=1,window.clearTimeout(this.timer),this.unsubscribe?.().catch(()=>{}),this.forget()}}});function Oi(i,t){return i.connection.sendMessagePromise({type:"brain/proposals/trial",proposal_id:t})}function Di(i,t){return i.connection.sendMessagePromise({type:"brain/proposals/accept",proposal_id:t})}function Pi(i,t,e){return i.connection.sendMessagePromise({type:"brain/proposals/decline",proposal_id:t,...e?{note:e}:{}})}function Hi(i){return i.connection.sendMessagePromise({type:"brain/run_checks"})}var _r,ce,me=u(()=>{"use strict";de();_r=500,ce=Ci("brain/proposals/subscribe")});function Re(i,t,e,r){return a`<div class="inline" role="group" aria-label=${i}>
    ${t.map(({value:s,label:o,count:n})=>a`<button
          type="button"
          class="chip"
          aria-pressed=${s===e}
          @click=${()=>r(s)}
        >
          ${s===e?a`<ha-icon icon="mdi:check"></ha-icon>`:d} ${o}
          ${n===void 0?d:a`<b>${n}</b>`}
        </button>`)}
  </div>`}function Ce(i){return i.target.value}var V,Ge=u(()=>{"use strict";w();V=x`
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
`});function B(i,t=d,e){return a`<brain-notice .heading=${i} .icon=${e}>${t}</brain-notice>`}function ue(i,t){switch(i.is){case"loading":return B(_.loading);case"waiting":return B(_.waiting,a`<p>${_.waitingDetail}</p>`);case"forbidden":return B(_.adminOnly,a`<p>${_.adminOnlyDetail}</p>`,"mdi:lock-outline");case"failed":return B(_.failed,a`<p>${i.message}</p>
          ${R({label:_.retry,look:"tonal",press:t})}`,"mdi:alert-circle-outline")}}var Me,ct=u(()=>{"use strict";w();S();D();F();P();Me=class extends N{constructor(){super(...arguments);this.heading=""}render(){return a`
      <div class="picture">
        ${this.icon?a`<ha-icon .icon=${this.icon}></ha-icon>`:a`<i class="spinner"></i>`}
      </div>
      <div role="status"><h3>${this.heading}</h3></div>
      <slot class="secondary"></slot>
    `}};Me.styles=[$,x`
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
    `],c([b()],Me.prototype,"icon",2),c([b()],Me.prototype,"heading",2),Me=c([y("brain-notice")],Me)});function Ht({offset:i,size:t,total:e,turn:r},s){if(e<=t&&!i)return d;let o=Math.min(i+t,e);return a`<nav class="inline spread" aria-label=${_.pages}>
    ${R({label:_.newer,disabled:!i,press:()=>r(i-t)})}
    <span class="secondary small" role="status">
      ${_.range(s.number(i+1),s.number(o),s.number(e))}
    </span>
    ${R({label:_.older,disabled:o>=e,press:()=>r(i+t)})}
  </nav>`}var Tr=u(()=>{"use strict";w();D();F()});var Ui=u(()=>{"use strict"});function kr({start:i,end:t},e){let r=s=>e.place(s).minute?e.time(s):M.midnight;return M.gap(r(i),r(t))}var uo,Ye,Ii=u(()=>{"use strict";w();S();ee();I();P();Pt();uo={person:"mdi:account",voice:"mdi:microphone",automation:"mdi:robot",script:"mdi:script-text",scene:"mdi:palette",program:"mdi:api",brain:"mdi:brain",echo:"mdi:link-variant"};Ye=class extends T{render(){let{rows:t}=this.activity;return a`<ul aria-label=${M.changes}>
      ${t.map((e,r)=>a`${this.renderChange(e)}${this.renderGaps(e,t[r+1])}`)}
    </ul>`}renderChange({at:t,entity_id:e,name:r,...s}){return a`<li class=${s.cause}>
      <ha-icon .icon=${uo[s.cause]??"mdi:help"}></ha-icon>
      <div>
        <p>
          <button type="button" @click=${()=>U(this,"hass-more-info",{entityId:e})}>
            ${r}
          </button>
          <span class="secondary" aria-hidden="true">→</span> ${s.state_label}
        </p>
        <p class="secondary small">${s.who}</p>
      </div>
      <time class="secondary small" datetime=${t}>${this.formats.time(t,"2-digit")}</time>
    </li>`}renderGaps(t,e){if(!e)return d;let[r,s]=[Date.parse(e.at),Date.parse(t.at)];return this.activity.gaps.filter(({start:o,end:n})=>r<=Date.parse(o)&&Date.parse(n)<=s).reverse().map(o=>a`<li class="gap secondary"><i></i>${kr(o,this.formats)}</li>`)}};Ye.styles=[$,x`
      li {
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
      button:hover {
        text-decoration: underline;
      }
      time {
        font-variant-numeric: tabular-nums;
        white-space: nowrap;
      }
    `],c([b({attribute:!1})],Ye.prototype,"activity",2),Ye=c([y("brain-activity-list")],Ye)});var fo,Oe,Ni=u(()=>{"use strict";w();S();me();re();D();I();Ge();kt();F();ct();Tr();de();P();Ui();Pt();Ii();fo=250,Oe=class extends T{constructor(){super();this.selection={search:"",offset:0};this.activity=new j(this,async(e,r)=>{let{selection:s}=this,o={type:"brain/activity/list",limit:50,...s};r(await e.sendMessagePromise(o)),s===this.selection&&(this.answered=s)});new j(this,e=>ce(e,()=>{this.activity.refresh()}))}render(){let{state:e}=this.activity;if(e.is!=="loaded")return a`<ha-card>${ue(e,()=>this.select({date:void 0}))}</ha-card>`;let{data:r}=e,{formats:s}=this,o=M.found(s.day(r.date,"long"),s.number(r.total));return a`<div class="stack">
      <ha-card>
        <div class="body stack">${this.renderDays(r)} ${this.renderFilters(r)}</div>
      </ha-card>
      <p class="unseen-text" role="status">${r.seen?o:M.unseen}</p>
      <ha-card>
        <section
          class="body stack"
          tabindex="-1"
          aria-label=${s.day(r.date,"long")}
          aria-busy=${this.answered!==this.selection}
        >
          ${r.seen?r.gaps.map(n=>Se(kr(n,s),"mdi:eye-off-outline")):d}
          ${r.notes.map(n=>Se(n))}
          ${r.rows.length?this.renderRows(r):this.renderEmpty(r)}
        </section>
      </ha-card>
    </div>`}renderDays({first_date:e,last_date:r}){let s=this.selection.date??r,o=n=>{e<=n&&n<=r&&this.select({date:n===r?void 0:n})};return a`<div class="days">
      ${Ee("mdi:chevron-left",M.earlier,()=>o(ot(s,-1)),s<=e)}
      <label>
        <span aria-hidden="true">${this.formats.day(s,"long")}</span>
        <input
          type="date"
          aria-label=${M.day}
          min=${e}
          max=${r}
          .value=${s}
          @click=${n=>n.target.showPicker?.()}
          @change=${n=>o(Ce(n))}
        />
      </label>
      ${Ee("mdi:chevron-right",M.later,()=>o(ot(s,1)),s>=r)}
      ${R({label:s===r?M.refresh:M.today,press:()=>o(r)})}
    </div>`}renderFilters({causes:e,seen:r}){let{cause:s,search:o}=this.selection,n=e.reduce((l,{count:m})=>l+m,0),p=[{cause:void 0,label:_.all,count:n},...e.filter(({cause:l,count:m})=>m||l===s)].map(({cause:l,label:m,count:v})=>({value:l,label:m,count:r?this.formats.number(v):void 0}));return a`<div class="search">
        <ha-icon icon="mdi:magnify"></ha-icon>
        <input
          type="search"
          autocomplete="off"
          maxlength=${200}
          aria-label=${M.search}
          placeholder=${M.search}
          .value=${o}
          @input=${l=>this.select({search:Ce(l)},fo)}
        />
      </div>
      ${Re(M.causes,p,s,l=>this.select({cause:l}))}`}renderRows(e){let r=s=>{this.select({date:e.date,offset:s,until:s?e.end:void 0}),this.renderRoot.querySelector("section")?.scrollIntoView({block:"start"})};return a`<brain-activity-list .hass=${this.hass} .activity=${e}></brain-activity-list>
      ${Ht({offset:e.offset,size:50,total:e.total,turn:r},this.formats)}`}renderEmpty({seen:e,gaps:r}){if(!e)return B(M.unseen,a`<p>${M.unseenDetail}</p>`,"mdi:eye-off-outline");if(this.answered?.cause||this.answered?.search){let o=()=>{this.select({cause:void 0,search:""}),this.focusOn("section")};return B(M.noMatch,R({label:M.clear,press:o}),"mdi:magnify")}let s=r.length?M.partlyQuiet:M.quiet;return B(s,a`<p>${M.quietDetail}</p>`,"mdi:sleep")}select(e,r=0){this.selection={...this.selection,offset:0,until:void 0,...e},window.clearTimeout(this.typing),this.typing=window.setTimeout(()=>{this.activity.refresh()},r)}};Oe.styles=[$,V,x`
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
    `],c([O()],Oe.prototype,"selection",2),c([O()],Oe.prototype,"answered",2),Oe=c([y("brain-activity-view")],Oe)});var k,ie=u(()=>{"use strict";k={name:"Diagnostics",problems:"Problems",ledger:"What brAIn has seen",since:i=>`Since ${i}`,ledgerEmpty:"No history has been read yet.",daysSeen:"Days seen",changes:"Changes",presses:"Made by hand",cause:"Cause",nearMisses:"Nearly a habit",nearMissesEmpty:"Nothing came close to being a proposal.",refusedConditions:"Rules you override that brAIn left alone",scorecard:"Scorecard",scorecardEmpty:"Your answers will be counted here.",score:(i,t)=>`${i} accepted, ${t} declined`,paused:"Paused",resume:"Resume",resumed:i=>`Resumed: ${i}`,answers:"Your answers",answersEmpty:"You have not answered a proposal yet.",outcomes:{accepted:"Accepted",declined:"Declined"},edits:"Changes to your files",editsEmpty:"brAIn has not changed any file.",undone:"Undone"}});var qi,go,he,Bi,Er,Ut,ll,pl,ji=u(()=>{le();qi=Symbol.for(""),go=i=>{if(i?.r===qi)return i?._$litStatic$},he=(i,...t)=>({_$litStatic$:t.reduce((e,r,s)=>e+(o=>{if(o._$litStatic$!==void 0)return o._$litStatic$;throw Error(`Value passed to 'literal' function must be a 'literal' result: ${o}. Use 'unsafeStatic' to pass non-literal values, but
            take care to ensure page security.`)})(r)+i[s+1],i[0]),r:qi}),Bi=new Map,Er=i=>(t,...e)=>{let r=e.length,s,o,n=[],p=[],l,m=0,v=!1;for(;m<r;){for(l=t[m];m<r&&(o=e[m],(s=go(o))!==void 0);)l+=s+t[++m],v=!0;m!==r&&p.push(o),n.push(l),m++}if(m===r&&n.push(t[r]),v){let f=n.join("$$lit$$");(t=Bi.get(f))===void 0&&(n.raw=n,Bi.set(f,t=n)),e=p}return i(t,...e)},Ut=Er(a),ll=Er(ri),pl=Er(ii)});var Fi=u(()=>{ji()});function Wi(i,t){return i.connection.sendMessagePromise({type:"brain/scorecard/resume",producer:t})}var zi,Ar=u(()=>{"use strict";de();zi=Mi("brain/diagnostics")});var L,fe=u(()=>{"use strict";w();S();ee();re();I();at();P();L=class extends T{constructor(){super();this.action=new Y(this);new K(this,"li[tabindex]",()=>this.renderRoot.querySelector("h3"))}render(){return a`<ha-card>
      <section class="stack" aria-labelledby="heading">
        <h3 id="heading" tabindex="-1">${this.heading}</h3>
        ${this.action.renderFailure()} ${this.renderBody()}
      </section>
    </ha-card>`}renderRows(e,r){return e.length?a`<ul class="stack">
      ${e.map(({title:s,details:o,end:n})=>a`<li class="row" tabindex="-1">
            <div>
              <p>${s}</p>
              ${o.map(p=>p?a`<p class="secondary">${p}</p>`:d)}
            </div>
            ${n}
          </li>`)}
    </ul>`:a`<p class="secondary">${r}</p>`}async command(e,r){await this.action.run(e,r),U(this,"brain-changed")}static{this.styles=[$,x`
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
    `]}};c([b({attribute:!1})],L.prototype,"data",2)});var It,Gi=u(()=>{"use strict";S();D();ie();fe();It=class extends L{constructor(){super(...arguments);this.heading=k.answers}renderBody(){let e=this.data.answers.map(({at:r,title:s,outcome:o,note:n})=>({title:s,details:[n&&`\u201C${n}\u201D`,this.formats.dateTime(r)],end:z(k.outcomes[o],o==="accepted"?"good":void 0)}));return this.renderRows(e,k.answersEmpty)}};It=c([y("brain-answers-section")],It)});var Lt,Yi=u(()=>{"use strict";S();D();br();F();ze();ie();fe();Lt=class extends L{constructor(){super(...arguments);this.heading=k.edits}renderBody(){let e=this.data.edits.map(r=>({title:r.title,details:[`${r.file} \xB7 ${this.formats.dateTime(r.at)}`],end:r.undone?z(k.undone):this.renderUndo(r)}));return this.renderRows(e,k.editsEmpty)}renderUndo({edit_id:e,title:r}){return R({label:_.undo,name:`${_.undo}: ${r}`,busy:this.action.running===e,press:()=>this.command(e,async()=>Dt(e,(await Ot(this.hass,e)).summary))})}};Lt=c([y("brain-edits-section")],Lt)});function Nt(i,t){if(!i.length)return d;let e=i.map(({start:r,end:s})=>a`<li>${_.gap(t.dateTime(r),t.dateTime(s))}</li>`);return G(_.gaps(i.length),a`<ul>
      ${e}
    </ul>`)}var Sr=u(()=>{"use strict";w();D();F()});var Bt,Ki=u(()=>{"use strict";w();S();D();Sr();ie();fe();Bt=class extends L{constructor(){super(...arguments);this.heading=k.ledger}renderBody(){let{since:e,days_seen:r,changes:s,presses:o,causes:n,gaps:p}=this.data.ledger,{formats:l}=this;if(!e)return a`<p class="secondary">${k.ledgerEmpty}</p>`;let m=[[k.daysSeen,r],[k.changes,s],[k.presses,o]];return a`
      <p class="secondary">${k.since(l.dateTime(e))}</p>
      ${Be(m.map(([v,f])=>[v,l.number(f)]))}
      ${n.length?this.renderCauses():d} ${Nt(p,l)}
    `}renderCauses(){return a`<table>
      <thead>
        <tr>
          <th scope="col">${k.cause}</th>
          <th scope="col" class="count">${k.changes}</th>
        </tr>
      </thead>
      <tbody>
        ${this.data.ledger.causes.map(({label:e,count:r})=>a`<tr>
              <th scope="row">${e}</th>
              <td class="count">${this.formats.number(r)}</td>
            </tr>`)}
      </tbody>
    </table>`}};Bt=c([y("brain-ledger-section")],Bt)});function Ke(i){return a`<ul class="stack">
    ${i.map(({title:t,reason:e})=>a`<li>
          <p>${t}</p>
          <p class="secondary">${e}</p>
        </li>`)}
  </ul>`}var qt=u(()=>{"use strict";w()});var jt,Vi=u(()=>{"use strict";w();S();qt();ie();fe();jt=class extends L{constructor(){super(...arguments);this.heading=k.nearMisses}renderBody(){let{near_misses:e,ledger:r}=this.data,s=r.since?k.nearMissesEmpty:k.ledgerEmpty;return e.length?Ke(e):a`<p class="secondary">${s}</p>`}};jt=c([y("brain-near-misses-section")],jt)});var Ft,Zi=u(()=>{"use strict";S();re();ie();fe();Ft=class extends L{constructor(){super(...arguments);this.heading=k.problems}willUpdate(){this.hidden=this.data.problems.length===0}renderBody(){return this.data.problems.map(nt)}};Ft=c([y("brain-problems-section")],Ft)});var zt,Xi=u(()=>{"use strict";S();qt();ie();fe();zt=class extends L{constructor(){super(...arguments);this.heading=k.refusedConditions}willUpdate(){this.hidden=this.data.refused_conditions.length===0}renderBody(){return Ke(this.data.refused_conditions)}};zt=c([y("brain-refused-conditions-section")],zt)});var Wt,Ji=u(()=>{"use strict";w();S();D();ze();Ar();ie();fe();Wt=class extends L{constructor(){super(...arguments);this.heading=k.scorecard}renderBody(){let e=this.data.scorecard.map(r=>({title:r.label,details:[k.score(r.accepted,r.declined)],end:r.paused?this.renderPaused(r):d}));return this.renderRows(e,k.scorecardEmpty)}renderPaused({producer:e,label:r}){return a`${z(k.paused,"warning")}
    ${R({label:k.resume,name:`${k.resume}: ${r}`,busy:this.action.running===e,press:()=>this.command(e,async()=>{await Wi(this.hass,e),pt({text:k.resumed(r)})})})}`}};Wt=c([y("brain-scorecard-section")],Wt)});var yo,mt,Qi=u(()=>{"use strict";S();Fi();me();I();ct();de();P();Ar();Gi();Yi();Ki();Vi();Zi();Xi();Ji();yo=[he`brain-problems-section`,he`brain-ledger-section`,he`brain-near-misses-section`,he`brain-refused-conditions-section`,he`brain-scorecard-section`,he`brain-answers-section`,he`brain-edits-section`],mt=class extends T{constructor(){super();this.diagnostics=new j(this,zi);this.refresh=()=>this.diagnostics.refresh();new j(this,e=>ce(e,this.refresh))}render(){let{state:e}=this.diagnostics;return e.is!=="loaded"?Ut`<ha-card>${ue(e,this.refresh)}</ha-card>`:Ut`<div class="stack" @brain-changed=${this.refresh}>
      ${yo.map(r=>Ut`<${r} .hass=${this.hass} .data=${e.data}></${r}>`)}
    </div>`}};mt.styles=$,mt=c([y("brain-diagnostics-view")],mt)});var g,C,Z,W=u(()=>{"use strict";F();g={name:"Proposals",try:"Try it for a week",enable:"Enable it",keep:"Keep it",decline:"No thanks",yaml:"The exact YAML",addByHand:"You can add it yourself. This is what brAIn would have written:",openAutomation:"Open automation",expected:i=>`Expected to agree with you ${i} of the time.`,editsRule:"Edits your rule",change:"Change it",before:"Firings as it is",after:"Firings with the change",unknown:"Not known",diff:i=>`The change to ${i}`,added:"Added:",removed:"Removed:",changeByHand:"You can make the change yourself. The whole automation would read:",note:"Why not? (optional)",noteExample:"My partner works nights",noteHelp:"brAIn will not offer this again.",confirmDecline:"Decline",cancel:"Cancel",declined:i=>`Declined: ${i}`,onTrial:"On trial",trialOver:"Trial finished",trialProgress:"Trial progress",trialDay:(i,t)=>`Day ${i} of ${t}`,trialEnds:i=>`Ends ${i}`,trialEnded:i=>`Ended ${i}`,pending:i=>`${Ae(i,"firing")} too recent to grade.`,verdicts:{agreed:"Agreed",nothing:"Nothing happened",opposite:"You did the opposite"},starting:"Waiting for Home Assistant to start",reading:"Reading your history",readingDetail:"brAIn is looking for things you do by hand at about the same time each day.",unloaded:"brAIn is not running",unloadedDetail:"Check brAIn under Settings, Devices & services.",empty:"No proposals right now",nearMisses:i=>`Nearly a habit (${i})`,lookAgain:"Look again",lastLooked:i=>`Last looked ${i}`,waitingCount:i=>`${Ae(i,"proposal")} waiting for your answer`,more:i=>`${i} more in brAIn`},C={press:"You, by hand",opposite:"You did the opposite",firing:"Would have fired",band:i=>`Within ${i} min`,matched:"Kept the habit",missed:"Missed",unreplayed:"Not replayed",kinds:{unseen:"Could not see",off_day:"Does not apply",upcoming:"Still to come"},summary:(i,t,e,r)=>`Your presses around ${i}, day by day. You kept the habit on ${t} of ${Ae(e,"day")}.`+(r?` brAIn could not see ${Ae(r,"other day")}.`:""),table:"Day by day",day:"Day",none:"None",oppositeAt:i=>`${i} (the opposite)`},Z={name:"brAIn proposals",description:"Automations that brAIn offers from your habits, with the evidence for each.",options:{title:"Title",max_proposals:"Most proposals to show",hide_when_empty:"Hide when there is nothing to answer",compact:"Leave out the day-by-day picture"},unknownOption:(i,t)=>`Unknown option "${i}". The options are: ${t.join(", ")}.`,badOption:(i,t)=>`The option "${i}" must be ${t}.`,text:"text",flag:"true or false",count:"a whole number, 1 or more"}});var se,es=u(()=>{"use strict";w();S();D();F();P();se=class extends N{constructor(){super(...arguments);this.text="";this.label="";this.outcome=""}render(){return a`
      <pre dir="ltr" tabindex="0" role="group" aria-label=${this.label}>${this.text}</pre>
      <div class="inline">
        <span class="secondary small" role="status">${this.outcome}</span>
        ${R({label:_.copy,press:()=>this.copy()})}
      </div>
    `}async copy(){try{await navigator.clipboard.writeText(this.text),this.outcome=_.copied}catch{this.outcome=this.copySelection()?_.copied:_.copyByHand}}copySelection(){let e=s=>{s.clipboardData?.setData("text/plain",this.text),s.preventDefault()};getSelection()?.selectAllChildren(this.block),document.addEventListener("copy",e);let r=document.execCommand("copy");return document.removeEventListener("copy",e),r&&getSelection()?.removeAllRanges(),r}};se.styles=[$,x`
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
      .inline {
        justify-content: end;
        padding: 0 4px 4px;
      }
    `],c([b()],se.prototype,"text",2),c([b()],se.prototype,"label",2),c([O()],se.prototype,"outcome",2),c([ui("pre")],se.prototype,"block",2),se=c([y("brain-code")],se)});var De,ts=u(()=>{"use strict";w();S();ee();D();Ge();P();me();W();De=class extends N{constructor(){super(...arguments);this.busy=!1;this.note=""}render(){return a`
      <label for="note">${g.note}</label>
      <input
        id="note"
        autocomplete="off"
        aria-describedby="help"
        maxlength=${_r}
        placeholder=${g.noteExample}
        @input=${e=>this.note=e.target.value}
        @keydown=${this.onKey}
      />
      <p id="help" class="inline spread secondary small">
        <span>${g.noteHelp}</span><span>${this.note.length}/${_r}</span>
      </p>
      <div class="inline">
        ${R({label:g.confirmDecline,look:"filled",busy:this.busy,press:()=>this.confirm()})}
        ${R({label:g.cancel,press:()=>U(this,"brain-cancel")})}
      </div>
    `}firstUpdated(){this.renderRoot.querySelector("input")?.focus(),this.scrollIntoView({block:"nearest"})}onKey(e){e.isComposing||(e.key==="Enter"&&this.confirm(),e.key==="Escape"&&U(this,"brain-cancel"))}confirm(){U(this,"brain-confirm",this.note.trim())}};De.styles=[$,V,x`
      label {
        font-weight: 500;
      }
      input {
        margin: 4px 0;
      }
      #help {
        margin-bottom: 12px;
      }
    `],c([b({type:Boolean})],De.prototype,"busy",2),c([O()],De.prototype,"note",2),De=c([y("brain-decline")],De)});function bo(i){let t=a`<code>${i.startsWith("@@")?"\u2026":i.slice(1)}</code>`;switch(i[0]){case"+":return a`<ins><span class="unseen-text">${g.added}</span>${t}</ins>`;case"-":return a`<del><span class="unseen-text">${g.removed}</span>${t}</del>`;default:return a`<div class="secondary">${t}</div>`}}var Pe,rs=u(()=>{"use strict";w();S();P();W();Pe=class extends N{constructor(){super(...arguments);this.text="";this.label=""}render(){return a`<p id="label" class="secondary small">${this.label}</p>
      <div class="scroll" dir="ltr" tabindex="0" role="group" aria-labelledby="label">
        <div class="lines">
          ${this.text.replace(/^@@.*\r?\n/,"").trimEnd().split(/\r?\n/).map(bo)}
        </div>
      </div>`}};Pe.styles=[$,x`
      .scroll {
        margin-top: 4px;
        padding: 8px 0;
        overflow-x: auto;
        border-radius: 8px;
        background: var(--quiet-fill);
        font: var(--ha-font-size-s, 12px) / 1.6 var(--ha-font-family-code, monospace);
        user-select: text;
      }
      .lines {
        width: max-content;
        min-width: 100%;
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
        font: inherit;
        white-space: pre;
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
      del code {
        text-decoration: line-through;
      }
    `],c([b()],Pe.prototype,"text",2),c([b()],Pe.prototype,"label",2),Pe=c([y("brain-diff")],Pe)});var is,ss=u(()=>{"use strict";w();is=x`
  .chart {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    gap: 12px 8px;
    forced-color-adjust: none;
  }
  .times {
    display: flex;
    flex-direction: column;
    justify-content: space-between;
    line-height: 1;
    text-align: end;
    white-space: nowrap;
  }
  .times :nth-child(2) {
    color: var(--primary-text-color);
    font-weight: 500;
  }
  .dates {
    display: flex;
    grid-column: 2;
    justify-content: space-between;
  }
  .plot {
    position: relative;
    display: flex;
    gap: min(2px, 0.4%);
    height: 112px;
  }
  .band {
    background: color-mix(in srgb, var(--primary-color) 18%, transparent);
  }
  .plot .band {
    position: absolute;
    inset: 0;
    margin: auto 0;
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
    translate: -50% -50%;
  }
  .press,
  .opposite {
    width: clamp(5px, 62%, 9px);
    aspect-ratio: 1;
  }
  .press {
    border-radius: 50%;
    background: var(--accent);
  }
  .mark.press {
    box-shadow: 0 0 0 1px var(--card-background-color);
  }
  .opposite {
    background: var(--bad);
    rotate: 45deg;
    scale: 0.85;
  }
  .firing {
    width: 100%;
    height: 2px;
    background: var(--primary-text-color);
  }
  .unreplayed {
    width: 100%;
    border-top: 1px dotted var(--secondary-text-color);
  }
  .tally {
    position: absolute;
    inset: auto 0 -8px;
    height: 5px;
  }
  .matched {
    border-radius: 2px;
    background: var(--good);
  }
  .missed {
    border: 1px solid var(--secondary-text-color);
    border-radius: 2px;
  }
  .legend {
    display: flex;
    flex-wrap: wrap;
    gap: 2px 14px;
    margin-top: 6px;
    forced-color-adjust: none;
  }
  .legend li {
    display: flex;
    align-items: center;
    gap: 6px;
  }
  .key {
    width: 12px;
  }
  .key:is(.press, .opposite) {
    width: 9px;
  }
  .key:is(.matched, .missed) {
    height: 5px;
  }
  .key:is(.band, .unseen, .off_day, .upcoming) {
    height: 12px;
    border-radius: 2px;
  }
  .key.off_day {
    border: 1px solid var(--divider-color);
  }
`});function Rr(i){return i.kind!=="counted"?C.kinds[i.kind]:i.matched?C.matched:C.missed}function Cr(i,t){return i.presses.map(({at:r,opposite:s})=>s?C.oppositeAt(t.time(r)):t.time(r)).join(", ")||(i.kind==="unseen"?C.kinds.unseen:C.none)}function Mr(i,t){return i.firings.map(({at:r,verdict:s})=>s?`${t.time(r)} (${g.verdicts[s]})`:t.time(r)).join(", ")||(i.replayed?C.none:C.unreplayed)}function os(i,t){return a`<table class="small" aria-label=${C.table}>
    <thead>
      <tr>
        <th scope="col">${C.day}</th>
        <th scope="col">${C.press}</th>
        <th scope="col">${C.firing}</th>
      </tr>
    </thead>
    <tbody>
      ${[...i.days].reverse().map(e=>a`<tr>
            <th scope="row">
              ${t.day(e.date,"short")}
              <div class="secondary">${Rr(e)}</div>
            </th>
            <td>${Cr(e,t)}</td>
            <td>${Mr(e,t)}</td>
          </tr>`)}
    </tbody>
  </table>`}var Or=u(()=>{"use strict";w();W()});function ns(i){return i.kind==="counted"&&!i.replayed}function vo(i){return i.matched?"matched":"missed"}var Ve,as=u(()=>{"use strict";w();S();I();P();W();ss();Or();Ve=class extends T{render(){let{anchor:t,reach:e,tolerance:r,days:s}=this.strip,{formats:o}=this,n=s.filter(m=>m.kind==="counted"),p=C.summary(o.clock(t),n.filter(m=>m.matched).length,n.length,s.filter(m=>m.kind==="unseen").length),l=new Set([s[0],s.at(-1)]);return a`
      <div class="chart small secondary" dir="ltr" role="img" aria-label=${p}>
        <div class="times">
          ${[-e,0,e].map(m=>a`<span>${o.clock(t,m)}</span>`)}
        </div>
        <div class="plot">
          <div class="band" style="height: ${r/e*100}%"></div>
          ${s.map(m=>this.renderDay(m))}
        </div>
        <div class="dates">
          ${[...l].map(m=>m&&a`<span>${o.day(m.date)}</span>`)}
        </div>
      </div>
      ${this.renderLegend()}
    `}renderDay(t){let{formats:e}=this,r=[`${e.day(t.date,"short")}: ${Rr(t)}`,`${C.press}: ${Cr(t,e)}`,`${C.firing}: ${Mr(t,e)}`].join(`
`);return a`<div class="day ${t.kind}" title=${r}>
      ${ns(t)?this.renderMark("unreplayed",0):d}
      ${t.firings.map(({offset:s})=>this.renderMark("firing",s))}
      ${t.presses.map(({offset:s,opposite:o})=>this.renderMark(o?"opposite":"press",s))}
      ${t.kind==="counted"?a`<i class="tally ${vo(t)}"></i>`:d}
    </div>`}renderMark(t,e){let r=Math.min(Math.max(e/this.strip.reach,-1),1)*50+50;return a`<i class="mark ${t}" style="top: ${r}%"></i>`}renderLegend(){let{days:t,tolerance:e}=this.strip,r=t.flatMap(n=>n.presses),s=t.filter(n=>n.kind==="counted"),o=[["press",C.press,r.some(n=>!n.opposite)],["opposite",C.opposite,r.some(n=>n.opposite)],["firing",C.firing,t.some(n=>n.firings.length>0)],["unreplayed",C.unreplayed,t.some(ns)],["band",C.band(e),!0],["matched",C.matched,s.some(n=>n.matched)],["missed",C.missed,s.some(n=>!n.matched)],...Object.entries(C.kinds).map(([n,p])=>[n,p,t.some(l=>l.kind===n)])];return a`<ul class="legend small secondary" aria-hidden="true">
      ${o.map(([n,p,l])=>l?a`<li><i class="key ${n}"></i>${p}</li>`:d)}
    </ul>`}};Ve.styles=[$,is],c([b({attribute:!1})],Ve.prototype,"strip",2),Ve=c([y("brain-strip")],Ve)});var ls,xo,Ze,ps=u(()=>{"use strict";w();S();D();I();P();W();ls=864e5,xo=[["agreed","mdi:check-circle"],["nothing","mdi:minus-circle-outline"],["opposite","mdi:close-circle"]],Ze=class extends T{render(){let{started:t,ends:e,finished:r,pending:s,reason:o,summary:n,agreed:p}=this.trial,l=Date.parse(e)-Date.parse(t),m=Math.max(Date.now()-Date.parse(t),0),v=Math.round(l/ls),f=Math.min(Math.floor(m/ls)+1,v),E=this.formats.dateTime(e);return a`<div class="stack">
      <div class="inline spread">
        <strong>${r?g.trialOver:g.trialDay(f,v)}</strong>
        <span class="secondary small">
          ${r?g.trialEnded(E):g.trialEnds(E)}
        </span>
      </div>
      ${_t(g.trialProgress,r?1:m/l)}
      <p>${n} ${o&&!n.includes(o)?o:d}</p>
      ${p===null?d:this.renderVerdicts()}
      ${s?a`<p class="secondary small">${g.pending(s)}</p>`:d}
    </div>`}renderVerdicts(){return a`<ul class="inline">
      ${xo.map(([t,e])=>a`<li>
            <ha-icon class=${t} .icon=${e}></ha-icon>
            ${g.verdicts[t]} <strong>${this.trial[t]}</strong>
          </li>`)}
    </ul>`}};Ze.styles=[$,x`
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
      .agreed {
        color: var(--good);
      }
      .nothing {
        color: var(--secondary-text-color);
      }
      .opposite {
        color: var(--bad);
      }
    `],c([b({attribute:!1})],Ze.prototype,"trial",2),Ze=c([y("brain-trial")],Ze)});var ge,ds=u(()=>{"use strict";w();S();re();es();D();I();at();P();me();ts();rs();W();as();Or();ps();ge=class extends T{constructor(){super();this.compact=!1;this.declining=!1;this.action=new Y(this);new K(this,"h3",()=>null)}focus(e){let r=()=>this.renderRoot.querySelector("h3")?.focus(e);this.hasUpdated?r():this.updateComplete.then(r)}render(){let{hass:e,proposal:r}=this,{icon:s,title:o,evidence:n,trial:p,edits:l,diff:m}=r,v=this.compact?null:r.strip,{failure:f}=this.action,E=f?.of==="accept"&&f.code==="refused",A=a`<brain-code .text=${r.yaml} .label=${g.yaml}></brain-code>`;return a`<article class="stack" aria-labelledby="title">
      <header>
        <ha-icon .icon=${s}></ha-icon>
        <div class="inline spread">
          <h3 id="title" tabindex="-1">${o}</h3>
          ${l?z(g.editsRule,"warning"):d}
          ${p?z(p.finished?g.trialOver:g.onTrial,"accent"):d}
        </div>
      </header>
      <p>${n}</p>
      ${v?a`<brain-strip .hass=${e} .strip=${v}></brain-strip>`:d}
      ${this.renderComparison()??this.renderReplay()}
      ${m?a`<brain-diff .text=${m} .label=${g.diff(l?.name??o)}></brain-diff>`:d}
      ${p?a`<brain-trial .hass=${e} .trial=${p}></brain-trial>`:d}
      <div class="details">
        ${v?G(C.table,os(v,this.formats)):d}
        ${E||m?d:G(g.yaml,A)}
      </div>
      ${this.action.renderFailure()}
      ${E?a`<p>${l?g.changeByHand:g.addByHand}</p>
              ${A}`:d}
      ${this.declining?this.renderDecline():this.renderAnswers()}
    </article>`}renderComparison(){let{comparison:e,replay:r}=this.proposal;if(!e)return;let s=o=>o===null?g.unknown:this.formats.number(o);return a`${Be([[g.before,s(e.before)],[g.after,s(e.after)]])}
      <p class="secondary">${[e.summary,...r?.notes??[]].join(" ")}</p>`}renderReplay(){let{replay:e,expected_agreement:r}=this.proposal,s=e?[e.summary,...e.notes]:[];return r!==null&&s.push(g.expected(this.formats.percent(r))),s.length?a`<p class="secondary">${s.join(" ")}</p>`:d}renderAnswers(){let{running:e}=this.action,r=e!==void 0,{status:s,edits:o,trial_refusal:n}=this.proposal,p=s==="trialling",l=p||!!n;return a`${n&&!p?Se(n):d}
      <div class="inline">
        ${l?d:R({label:g.try,look:"filled",busy:e==="trial",disabled:r,press:()=>this.action.run("trial",()=>Oi(this.hass,this.proposal.id))})}
        ${R({label:o?g.change:p?g.keep:g.enable,look:l?"filled":"tonal",busy:e==="accept",disabled:r,press:()=>this.action.run("accept",()=>this.accept())})}
        ${R({id:"decline",label:g.decline,disabled:r,press:()=>this.declining=!0})}
      </div>`}renderDecline(){return a`<brain-decline
      .busy=${this.action.running==="decline"}
      @brain-confirm=${({detail:e})=>this.action.run("decline",()=>this.decline(e))}
      @brain-cancel=${this.cancelDecline}
    ></brain-decline>`}async accept(){let{id:e,config:r}=this.proposal,{edit_id:s,summary:o}=await Di(this.hass,e),n=r.id?{label:g.openAutomation,href:`/config/automation/edit/${encodeURIComponent(r.id)}`}:void 0;this.answered({text:o,editId:s,link:n})}async decline(e){await Pi(this.hass,this.proposal.id,e),this.answered({text:g.declined(this.proposal.title)})}cancelDecline(){this.declining=!1,this.focusOn("#decline")}answered(e){this.dispatchEvent(new CustomEvent("brain-answered",{detail:e}))}};ge.styles=[$,x`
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
        background: color-mix(in srgb, var(--primary-color) 18%, transparent);
        color: var(--accent);
      }
      header > div.inline {
        flex: 1;
        gap: 4px 8px;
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
    `],c([b({attribute:!1})],ge.prototype,"proposal",2),c([b({type:Boolean})],ge.prototype,"compact",2),c([O()],ge.prototype,"declining",2),ge=c([y("brain-proposal")],ge)});var oe,Dr=u(()=>{"use strict";w();S();gr();ee();re();D();I();at();ct();P();ze();me();W();qt();ds();oe=class extends T{constructor(){super();this.embedded=!1;this.compact=!1;this.action=new Y(this);new K(this,"brain-proposal",()=>this.renderRoot.querySelector(".list"))}render(){let{board:e}=this;return a`<div
      class="list ${this.embedded?"embedded":"stack"}"
      tabindex="-1"
      role="group"
      aria-label=${g.name}
    >
      ${e.is==="loaded"?this.renderBoard(e.data):this.frame(ue(e,()=>U(this,"brain-retry")))}
    </div>`}frame(e){return this.embedded?a`<div class="ruled">${e}</div>`:a`<ha-card>${e}</ha-card>`}renderBoard({proposals:e,status:r}){let s=e.slice(0,this.limit),o=e.length-s.length,n=r.phase==="ready";return a`
      <p class="unseen-text" role="status">${n?g.waitingCount(e.length):""}</p>
      ${Ct(s,({id:p})=>p,p=>this.frame(this.renderRow(p)))}
      ${s.length?d:this.frame(this.renderStatus(r))}
      <footer class="stack">
        ${this.action.renderFailure()}
        ${s.length?r.explanation.map(p=>a`<p class="secondary">${p}</p>`):d}
        ${o?a`<a href="/brain/proposals">${g.more(o)}</a>`:d}
        ${n||s.length||this.action.running?this.renderLookAgain(r):d}
      </footer>
    `}renderRow(e){return a`<brain-proposal
      .hass=${this.hass}
      .proposal=${e}
      .compact=${this.compact}
      @brain-answered=${this.answered}
    ></brain-proposal>`}renderStatus(e){let r=e.explanation.map(o=>a`<p>${o}</p>`),s=e.near_misses;switch(e.phase){case"starting":return B(g.starting,r);case"unloaded":return B(g.unloaded,a`<p>${g.unloadedDetail}</p>`,"mdi:power-plug-off");case"reading":return B(g.reading,a`<p>${g.readingDetail}</p>
            ${e.progress===null?d:_t(g.reading,e.progress)}`);case"ready":return a`${B(g.empty,r,"mdi:lightbulb-on-outline")}
        ${s.length?a`<div class="misses">
                ${G(g.nearMisses(s.length),Ke(s))}
              </div>`:d}`}}renderLookAgain({last_pass:e,phase:r}){let s=e?g.lastLooked(this.formats.dateTime(e)):d;return a`<div class="inline spread">
      <span class="secondary small">${r==="ready"?s:g[r]}</span>
      ${R({label:g.lookAgain,busy:this.action.running!==void 0,press:()=>this.action.run("look",()=>Hi(this.hass))})}
    </div>`}answered({detail:e}){pt(e),e.editId&&U(this,"brain-toast")}};oe.styles=[$,x`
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
      .embedded footer > :is(p, a, .alert) {
        margin-top: 8px;
      }
      .misses {
        padding: 0 16px 16px;
      }
    `],c([b({attribute:!1})],oe.prototype,"board",2),c([b({type:Boolean})],oe.prototype,"embedded",2),c([b({type:Boolean})],oe.prototype,"compact",2),c([b({attribute:!1})],oe.prototype,"limit",2),oe=c([y("brain-proposal-list")],oe)});var Gt,cs=u(()=>{"use strict";w();S();I();de();me();Dr();Gt=class extends T{constructor(){super(...arguments);this.board=new j(this,ce)}render(){return a`<brain-proposal-list
      .hass=${this.hass}
      .board=${this.board.state}
      @brain-retry=${()=>this.board.refresh()}
    ></brain-proposal-list>`}};Gt=c([y("brain-proposals-view")],Gt)});var h,ye=u(()=>{"use strict";F();h={name:"Replay",intro:"See when an automation would have fired, going by your history. Nothing is run.",source:"What to replay",own:"One of yours",paste:"Paste YAML",search:"Search your automations",automations:"Your automations",off:"Off",noAutomations:"You have no automations yet. Paste one to try it out.",noMatch:"No automation has that name.",more:i=>`${i} more. Type to narrow the list.`,yaml:"The YAML of one automation",example:`triggers:
  - trigger: sun
    event: sunset`,run:"Replay it",period:"How far back",days:i=>Ae(i,"day"),running:"Replaying your history",refused:"brAIn cannot replay this automation",pasted:"Pasted automation",open:"Open automation",window:(i,t)=>`Replayed from ${i} to ${t}.`,late:"The history does not reach further back.",atMost:i=>`At most ${i}`,cut:(i,t,e)=>`Only the newest ${t} of ${e} ${i} are drawn and listed. The counts are whole.`,firings:"firings",stops:"stopped triggers",fired:"Would have fired",stopped:"Stopped",byConditions:"Stopped by a condition",byMode:"Dropped by the mode",byCondition:i=>`Stopped by condition ${i}`,show:"Show on the timeline",unseen:"Could not see",undrawn:"Not all drawn",weekend:"Weekend",picture:"Days across, time of day down. The tables below give the same.",trigger:"Trigger",condition:"Condition",firedColumn:"Fired",byDay:"Day by day",day:"Day",partly:"partly seen",eachTime:"Each time"}});var ms,us=u(()=>{le();hr();fr();ms=At(class extends qe{constructor(i){if(super(i),i.type!==te.PROPERTY&&i.type!==te.ATTRIBUTE&&i.type!==te.BOOLEAN_ATTRIBUTE)throw Error("The `live` directive is not allowed on child or event bindings");if(!ki(i))throw Error("`live` bindings can only contain a single expression")}render(i){return i}update(i,[t]){if(t===q||t===d)return t;let e=i.element,r=i.name;if(i.type===te.PROPERTY){if(t===e[r])return q}else if(i.type===te.BOOLEAN_ATTRIBUTE){if(!!t===e.hasAttribute(r))return q}else if(i.type===te.ATTRIBUTE&&e.getAttribute(r)===t+"")return q;return St(i),t}})});var hs=u(()=>{us()});function He(i,t){return i.states[t]?.attributes.friendly_name??t}var Pr,be,fs=u(()=>{"use strict";w();S();hs();ee();D();I();Ge();P();ye();Pr=50;be=class extends T{constructor(){super(...arguments);this.active=0}get all(){let{hass:e}=this,{compare:r}=new Intl.Collator(e.locale.language,{numeric:!0});return Object.keys(e.states).filter(s=>s.startsWith("automation.")).sort((s,o)=>r(He(e,s),He(e,o)))}get isOpen(){return this.query!==void 0||!this.value}render(){let{all:e,isOpen:r}=this;if(!e.length)return a`<p class="secondary">${h.noAutomations}</p>`;let s=(this.query??"").toLowerCase().split(/\s+/),o=e.filter(l=>{let m=`${He(this.hass,l)} ${l}`.toLowerCase();return s.every(v=>m.includes(v))}),n=r?o.slice(0,Pr):[],p=o.length>Pr?h.more(o.length-Pr):"";return a`<div class="search">
        <ha-icon icon="mdi:magnify"></ha-icon>
        <input
          role="combobox"
          autocomplete="off"
          aria-autocomplete="list"
          aria-controls="options"
          aria-expanded=${n.length>0}
          aria-activedescendant=${n.length?`option-${this.active}`:d}
          aria-label=${h.search}
          placeholder=${h.search}
          .value=${ms(this.query??(this.value?He(this.hass,this.value):""))}
          @focus=${l=>l.target.select()}
          @click=${()=>this.find(this.query??"")}
          @input=${l=>this.find(Ce(l))}
          @keydown=${l=>this.onKey(l,n)}
          @blur=${()=>this.value&&this.find(void 0)}
        />
      </div>
      <ul
        id="options"
        role="listbox"
        tabindex="-1"
        aria-label=${h.automations}
        ?hidden=${!n.length}
        @mousedown=${l=>l.preventDefault()}
      >
        ${n.map((l,m)=>this.renderOption(l,m))}
      </ul>
      <p class="secondary small" role="status">
        ${r?o.length?p:h.noMatch:""}
      </p>`}renderOption(e,r){return a`<li
      id="option-${r}"
      role="option"
      aria-selected=${r===this.active}
      @click=${()=>this.pick(e)}
    >
      <span>${He(this.hass,e)}</span>
      ${this.hass.states[e]?.state==="off"?z(h.off):d}
    </li>`}onKey(e,r){if(e.isComposing)return;let s={ArrowDown:1,ArrowUp:-1}[e.key],o=r[this.active];if(s){if(e.preventDefault(),!this.isOpen)return this.find("");this.active=(this.active+s+r.length)%(r.length||1),this.renderRoot.querySelector(`#option-${this.active}`)?.scrollIntoView({block:"nearest"})}else e.key==="Enter"&&o?this.pick(o):e.key==="Escape"&&this.find(void 0)}find(e){this.query=e,this.active=0}pick(e){this.find(void 0),U(this,"brain-pick",e)}};be.styles=[$,V,x`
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
    `],c([b()],be.prototype,"value",2),c([O()],be.prototype,"query",2),c([O()],be.prototype,"active",2),be=c([y("brain-automation-picker")],be)});function gs(i){let t=new Map(i.triggers.map(({index:o,label:n})=>[o,n])),e=new Map(i.conditions.map(({index:o,label:n})=>[o,n])),r=o=>typeof o!="number"?o==="fired"?h.fired:h.byMode:`${h.byCondition(o+1)}: ${e.get(o)}`,s=(o,n,p)=>({at:o,outcome:p,trigger:t.get(n??-1)??"",verdict:r(p)});return[...i.firings.map((o,n)=>s(o,i.fired_by[n],"fired")),...i.stopped.map(({at:o,trigger:n,condition:p})=>s(o,n,p??"dropped"))].sort((o,n)=>Date.parse(n.at)-Date.parse(o.at))}function Kt(i){return[{kind:h.firings,times:i.firings,total:i.count??0},{kind:h.stops,times:i.stopped.map(({at:e})=>e),total:i.stopped_count??0}].filter(({times:e,total:r})=>e.length<r).map(({kind:e,times:r,total:s})=>({kind:e,total:s,shown:r.length,since:r[0]??i.end}))}function Ur(i,t){let e=Date.parse(i.end)-t*mr;return Date.parse(i.start)-e>6e4?e:void 0}function ys(i,t,e){let r=Ur(i,t),s=r??i.start,n=[...r?[{start:r,end:i.start}]:[],...i.gaps].map(p=>Yt(p.start,p.end,e));return[...Yt(s,i.end,e)].map(([p,l])=>({date:p,asked:l,unseen:n.map(m=>m.get(p)).filter(m=>m!==void 0)}))}function Yt(i,t,e){let[r,s]=[e.place(i),e.place(t)],o=new Map;for(let n=r.date;n<=s.date;n=ot(n,1)){let p=n===r.date?r.minute:0;o.set(n,[p,Math.max(p,n===s.date?s.minute:Hr)])}return o}function bs({asked:[i,t],unseen:e}){return e.length>0&&e.reduce((r,[s,o])=>r+o-s,0)>=t-i}var Hr,Vt=u(()=>{"use strict";kt();ye();Hr=1440});function vs({triggers:i},t){return Ir([h.trigger,h.firedColumn,h.stopped],i.map(({index:e,label:r,fired:s,stopped:o})=>[`${e+1}. ${r}`,[s,o]]),t)}function xs({conditions:i},t){return Ir([h.condition,h.stopped],i.map(({index:e,label:r,stopped:s})=>[`${e+1}. ${r}`,[s]]),t)}function $s({days:i},t,e){let r=t.map(s=>{let o=e.day(s.date,"short"),{fired:n=0,stopped:p=0}=i.find(({date:l})=>l===s.date)??{};return bs(s)&&!n&&!p?[o]:[s.unseen.length?`${o} (${h.partly})`:o,[n,p]]});return Ir([h.day,h.firedColumn,h.stopped],r.reverse(),e)}function Ir([i,...t],e,r){return e.length?a`<table aria-label=${i??d}>
    <thead>
      <tr>
        <th scope="col">${i}</th>
        ${t.map(s=>a`<th scope="col" class="count">${s}</th>`)}
      </tr>
    </thead>
    <tbody>
      ${e.map(([s,o])=>a`<tr>
            <th scope="row">${s}</th>
            ${o?.map(n=>a`<td class="count">${r.number(n)}</td>`)??a`<td class="count secondary" colspan=${t.length}>${h.unseen}</td>`}
          </tr>`)}
    </tbody>
  </table>`:d}var ws=u(()=>{"use strict";w();ye();Vt()});function _s({outcome:i}){return typeof i=="number"?"stopped":i}function Ts(i){return new Date(i).getUTCDay()%6===0}function Nr(i){return`${i/Hr*100}%`}function Lr(i,t){if(!t)return d;let[e,r]=t;return a`<i
    class="shade ${i}"
    style="top: ${Nr(e)}; height: ${Nr(r-e)}"
  ></i>`}var $o,wo,ve,ks=u(()=>{"use strict";w();S();I();P();ye();Vt();$o=[0,6,12,18,24],wo=4,ve=class extends T{constructor(){super(...arguments);this.columns=[];this.marks=[]}render(){let{columns:e,formats:r,replay:s}=this,o=new Map(e.map(({date:m})=>[m,[]]));for(let m of this.marks){let{date:v,minute:f}=r.place(m.at);o.get(v)?.push(this.renderMark(m,f))}let[n]=Kt(s).sort((m,v)=>Date.parse(v.since)-Date.parse(m.since)),p=n&&Yt(s.start,n.since,r),l=Math.ceil(e.length/wo);return a`
      <div
        class="chart small secondary"
        dir="ltr"
        role="img"
        aria-label="${s.summary} ${h.picture}"
      >
        <div class="times">
          ${$o.map(m=>a`<span>${r.clock("00:00",m*60)}</span>`)}
        </div>
        <div class="plot">
          ${e.map(({date:m,asked:v,unseen:f},E)=>a`<div class="day" title=${r.day(m,"short")}>
                ${Lr(Ts(m)?"asked weekend":"asked",v)}
                ${Lr("undrawn",p?.get(m))}
                ${f.map(A=>Lr("unseen",A))} ${o.get(m)}
                ${E%l===Math.floor((l-1)/2)?a`<span class="date">${r.day(m)}</span>`:d}
              </div>`)}
        </div>
      </div>
      ${this.renderLegend(p!==void 0)}
    `}renderMark(e,r){return a`<i
      class="mark ${_s(e)}"
      style="top: ${Nr(r)}"
      title="${this.formats.dateTime(e.at)}&#10;${e.trigger}&#10;${e.verdict}"
    ></i>`}renderLegend(e){let r=new Set(this.marks.map(_s));this.columns.some(({unseen:o})=>o.length)&&r.add("unseen"),this.columns.some(({date:o})=>Ts(o))&&r.add("weekend"),e&&r.add("undrawn");let s=Object.entries({fired:h.fired,stopped:h.byConditions,dropped:h.byMode,unseen:h.unseen,undrawn:h.undrawn,weekend:h.weekend});return a`<ul class="inline small secondary" aria-hidden="true">
      ${s.map(([o,n])=>r.has(o)?a`<li><i class="key ${o}"></i>${n}</li>`:d)}
    </ul>`}};ve.styles=[$,x`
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
    `],c([b({attribute:!1})],ve.prototype,"replay",2),c([b({attribute:!1})],ve.prototype,"columns",2),c([b({attribute:!1})],ve.prototype,"marks",2),ve=c([y("brain-timeline")],ve)});var Es,ne,As=u(()=>{"use strict";w();S();re();D();I();Ge();Sr();F();Tr();P();ye();Vt();ws();ks();Es=20,ne=class extends T{constructor(){super(...arguments);this.offset=0}willUpdate(e){e.has("replay")&&this.narrow(void 0)}render(){let{replay:e,formats:r,only:s}=this,o=ys(e,this.days,r),n=gs(e).filter(({outcome:l})=>s===void 0||l===s),p=[h.window(r.dateTime(e.start),r.dateTime(e.end))];return Ur(e,this.days)&&p.push(h.late),a`<div class="stack">
      <div>
        <p>${e.summary}</p>
        <p class="secondary small">${p.join(" ")}</p>
      </div>
      ${this.renderFigures()} ${e.notes.map(l=>a`<p class="secondary">${l}</p>`)}
      ${this.renderChips()}
      <brain-timeline
        .hass=${this.hass}
        .replay=${e}
        .columns=${o}
        .marks=${n}
      ></brain-timeline>
      ${Kt(e).map(({kind:l,shown:m,total:v})=>Se(h.cut(l,r.number(m),r.number(v))))}
      ${vs(e,r)} ${xs(e,r)}
      <div>
        ${n.length?G(h.eachTime,this.renderMarks(n)):d}
        ${G(h.byDay,$s(e,o,r))}
        ${Nt(e.gaps,r)}
      </div>
    </div>`}renderFigures(){let{replay:e,formats:r}=this,s=r.number(e.count??0),o=e.conditions.reduce((p,{stopped:l})=>p+l,0),n=[[h.fired,e.upper_bound?h.atMost(s):s]];return e.conditions.length&&n.push([h.byConditions,r.number(o)]),e.dropped_count&&n.push([h.byMode,r.number(e.dropped_count)]),Be(n)}renderChips(){let{count:e,conditions:r,dropped_count:s}=this.replay,n=[["fired",h.firedColumn,e],...r.map(({index:p,stopped:l})=>[p,h.byCondition(p+1),l]),["dropped",h.byMode,s]].filter(([,,p])=>p).map(([p,l])=>({value:p,label:l}));return n.length<2?d:(n.unshift({value:void 0,label:_.all}),Re(h.show,n,this.only,p=>this.narrow(p)))}renderMarks(e){let{formats:r,offset:s}=this,o=n=>this.offset=n;return a`<ul aria-label=${h.eachTime}>
        ${e.slice(s,s+Es).map(({at:n,trigger:p,verdict:l})=>a`<li>
              <p>${l}</p>
              <p class="secondary small">
                ${r.day(r.place(n).date,"short")}, ${r.time(n,"2-digit")} ·
                ${p}
              </p>
            </li>`)}
      </ul>
      ${Ht({offset:s,size:Es,total:e.length,turn:o},r)}`}narrow(e){this.only=e,this.offset=0}};ne.styles=[$,V,x`
      li {
        padding: 6px 0;
      }
      li + li {
        border-top: 1px solid var(--divider-color);
      }
      .count {
        width: 72px;
      }
    `],c([b({attribute:!1})],ne.prototype,"replay",2),c([b({attribute:!1})],ne.prototype,"days",2),c([O()],ne.prototype,"only",2),c([O()],ne.prototype,"offset",2),ne=c([y("brain-replay-result")],ne)});var Ss,_o,Rs,Zt,ae,Cs=u(()=>{"use strict";w();S();re();D();I();Ge();ct();de();P();ye();fs();As();Ss="/brain/replay",_o=[1,7,14,30],Rs=["location-changed","popstate"],Zt="",ae=class extends T{constructor(){super(...arguments);this.pasting=!1;this.days=14;this.replay=new j(this,async(e,r)=>{let{request:s}=this;s&&r(await e.sendMessagePromise({type:"brain/replay",...s}))});this.followAddress=()=>{let e=new URLSearchParams(location.search).get("entity_id")||void 0;location.pathname.startsWith(Ss)&&e!==this.entityId&&this.ask({entityId:e,pasting:!1})}}get request(){let{days:e,entityId:r,yaml:s}=this;return this.pasting?s===void 0?void 0:{yaml:s,days:e}:r?{entity_id:r,days:e}:void 0}connectedCallback(){super.connectedCallback();for(let e of Rs)window.addEventListener(e,this.followAddress);this.followAddress()}disconnectedCallback(){super.disconnectedCallback();for(let e of Rs)window.removeEventListener(e,this.followAddress)}render(){let e=[{value:!1,label:h.own},{value:!0,label:h.paste}],r=_o.map(s=>({value:s,label:h.days(s)}));return a`<div class="stack">
      <ha-card>
        <div class="body stack">
          <p class="secondary">${h.intro}</p>
          ${Re(h.source,e,this.pasting,s=>this.ask({pasting:s}))}
          ${this.pasting?this.renderPaste():this.renderPicker()}
          <div class="inline spread">
            ${Re(h.period,r,this.days,s=>this.ask({days:s}))}
            ${this.pasting?R({label:h.run,look:"filled",busy:this.isRunning,press:()=>this.ask({yaml:Zt})}):d}
          </div>
        </div>
      </ha-card>
      <p class="unseen-text" role="status">
        ${this.isRunning?h.running:this.replay.data?.summary}
      </p>
      ${this.request?a`<ha-card>${this.renderAnswer()}</ha-card>`:d}
    </div>`}get isRunning(){return this.request!==void 0&&this.replay.state.is==="loading"}renderPicker(){return a`<brain-automation-picker
      .hass=${this.hass}
      value=${this.entityId??d}
      @brain-pick=${({detail:e})=>{history.replaceState(history.state,"",`${Ss}?entity_id=${e}`),this.ask({entityId:e})}}
    ></brain-automation-picker>`}renderPaste(){return a`<textarea
      dir="ltr"
      wrap="off"
      spellcheck="false"
      autocapitalize="off"
      autocomplete="off"
      aria-label=${h.yaml}
      placeholder=${h.example}
      .value=${Zt}
      @input=${e=>Zt=Ce(e)}
      @keydown=${({key:e,ctrlKey:r,metaKey:s})=>{e==="Enter"&&(r||s)&&this.ask({yaml:Zt})}}
    ></textarea>`}renderAnswer(){let{state:e}=this.replay;if(e.is==="loading")return B(h.running);if(e.is==="failed"&&["refused","not_found"].includes(e.code))return a`<div class="body">${nt(e.message)}</div>`;if(e.is!=="loaded")return ue(e,()=>this.ask({}));let{hass:r,days:s}=this,{data:o}=e;if(!o.replayable)return B(h.refused,a`<p>${o.reason}</p>`,"mdi:help-circle-outline");let n=this.pasting?void 0:this.entityId,p=n&&r.states[n]?.attributes.id;return a`<section class="body" aria-labelledby="title">
      <header class="inline spread">
        <h3 id="title">${n?He(r,n):h.pasted}</h3>
        ${p?a`<a href="/config/automation/edit/${encodeURIComponent(p)}">${h.open}</a>`:d}
      </header>
      <brain-replay-result .hass=${r} .replay=${o} .days=${s}></brain-replay-result>
    </section>`}ask(e){Object.assign(this,e),this.replay.restart()}};ae.styles=[$,V,x`
      .body {
        padding: 16px;
      }
      header {
        margin-bottom: 8px;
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
    `],c([O()],ae.prototype,"pasting",2),c([O()],ae.prototype,"entityId",2),c([O()],ae.prototype,"yaml",2),c([O()],ae.prototype,"days",2),ae=c([y("brain-replay-view")],ae)});var Xt,Ms=u(()=>{"use strict";w();Pt();Ni();ie();Qi();W();cs();ye();Cs();Xt=[{path:"proposals",label:g.name,render:i=>a`<brain-proposals-view .hass=${i}></brain-proposals-view>`},{path:"replay",label:h.name,render:i=>a`<brain-replay-view .hass=${i}></brain-replay-view>`},{path:"activity",label:M.name,render:i=>a`<brain-activity-view .hass=${i}></brain-activity-view>`},{path:"diagnostics",label:k.name,render:i=>a`<brain-diagnostics-view .hass=${i}></brain-diagnostics-view>`}]});var Ue,Os=u(()=>{"use strict";w();S();ee();D();I();ur();P();wr();Ri();Ms();Ue=class extends T{constructor(){super(...arguments);this.narrow=!1}get tab(){let e=this.route?.path.split("/")[1];return Xt.find(r=>r.path===e)??Xt[0]}render(){let{hass:e,tab:r}=this,s=this.narrow||e.dockedSidebar==="always_hidden";return a`
      <header>
        <div class="toolbar">
          ${s&&!e.kioskMode?Ee("mdi:menu",We.menu,()=>U(this,"hass-toggle-menu")):d}
          <h1>${We.name}</h1>
          <a
            class="button icon"
            href="/config/integrations/integration/brain"
            aria-label=${We.settings}
            title=${We.settings}
            ><ha-icon icon="mdi:cog-outline"></ha-icon
          ></a>
        </div>
        <nav aria-label=${We.tabs}>
          ${Xt.map(({path:o,label:n})=>a`<a href="/brain/${o}" aria-current=${o===r.path?"page":d}
                >${n}</a
              >`)}
        </nav>
      </header>
      <main tabindex="-1" aria-label=${r.label} @brain-toast=${this.focusToast}>
        <div class="stack">
          <h2 class="unseen-text">${r.label}</h2>
          ${Et(e)} ${r.render(e)}
        </div>
        <brain-toaster .hass=${e}></brain-toaster>
      </main>
    `}updated(e){e.has("route")&&this.renderRoot.querySelector("[aria-current]")?.scrollIntoView({block:"nearest"})}focusToast(){this.renderRoot.querySelector("brain-toaster")?.focusNewest()}};Ue.styles=[$,x`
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
      nav {
        display: flex;
        justify-content: safe center;
        overflow-x: auto;
        scrollbar-width: none;
      }
      nav a {
        display: flex;
        flex: none;
        align-items: center;
        height: 44px;
        padding: 2px clamp(8px, 3.5vw, 24px) 0;
        border-bottom: 2px solid transparent;
        color: inherit;
        font-weight: 500;
        text-decoration: none;
        opacity: 0.8;
      }
      nav a:focus-visible {
        outline-offset: -2px;
      }
      nav a[aria-current] {
        border-color: var(--app-header-selection-bar-color, var(--primary-color));
        opacity: 1;
      }
      @media (min-width: 1200px) {
        header {
          display: grid;
        }
        header > * {
          grid-area: 1 / 1;
        }
        .toolbar,
        nav a {
          height: calc(var(--header-height, 56px) - 1px);
        }
        nav {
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
    `],c([b({type:Boolean})],Ue.prototype,"narrow",2),c([b({attribute:!1})],Ue.prototype,"route",2),Ue=c([y("brain-panel")],Ue)});function Ds(i){(window.customCards??=[]).push({...i,preview:!0})}var Ps=u(()=>{"use strict"});function Br(i){for(let[t,e]of Object.entries(i)){if(To.includes(t)||e===void 0)continue;if(!Object.hasOwn(Jt,t))throw new Error(Z.unknownOption(t,Object.keys(Jt)));let{accepts:r,expected:s}=Jt[t];if(!r(e))throw new Error(Z.badOption(t,s))}}var Hs,Jt,To,Us,Is=u(()=>{"use strict";W();Hs={expected:Z.flag,accepts:i=>typeof i=="boolean",selector:{boolean:{}}},Jt={title:{expected:Z.text,accepts:i=>typeof i=="string",selector:{text:{}}},max_proposals:{expected:Z.count,accepts:i=>Number.isInteger(i)&&Number(i)>=1,selector:{number:{min:1,mode:"box"}}},hide_when_empty:Hs,compact:Hs},To=["type","grid_options","layout_options","view_layout","visibility","disabled","card_mod","uix"];Us={schema:Object.entries(Jt).map(([i,{selector:t}])=>({name:i,selector:t})),computeLabel:({name:i})=>Z.options[i],assertConfig:Br}});var Ns,Ls,ko,Eo,Ie,Bs=u(()=>{"use strict";w();S();Ps();ee();I();ur();de();P();wr();ze();me();Is();W();Dr();Ns="brain-proposals-card",Ls=2,ko=9,Eo=5,Ie=class extends T{constructor(){super(...arguments);this.preview=!1;this.config={};this.connectedWhileHidden=!0;this.board=new j(this,ce);this.toasts=new Fe(this)}static getConfigForm(){return Us}static getStubConfig(){return{title:g.name}}setConfig(e){Br(e),this.config=e}getCardSize(){let r=(this.board.data?.proposals.slice(0,this.config.max_proposals).length??0)*(this.config.compact?Eo:ko);return Ls+Math.max(r,Ls)}getGridOptions(){return{columns:12,min_columns:9,rows:"auto"}}render(){let{title:e,compact:r,max_proposals:s}=this.config;return a`<ha-card tabindex="-1" @brain-toast=${this.focusToast}>
      ${e?a`<h2>${e}</h2>`:d} ${Et(this.hass)}
      <brain-proposal-list
        embedded
        .hass=${this.hass}
        .board=${this.board.state}
        .compact=${r??!1}
        .limit=${s}
        @brain-retry=${()=>this.board.refresh()}
      ></brain-proposal-list>
      <brain-toaster .hass=${this.hass}></brain-toaster>
    </ha-card>`}updated(){let e=!!this.config.hide_when_empty&&!this.preview&&this.isEmpty;e!==this.hidden&&(this.hidden=e,U(this,"card-visibility-changed",{value:!e}))}get isEmpty(){let{state:e,data:r}=this.board;return!(["failed","waiting"].includes(e.is)||r?.status.phase==="unloaded")&&!r?.proposals.length&&!this.toasts.all.length}async focusToast(){await this.updateComplete,await this.renderRoot.querySelector("brain-toaster")?.focusNewest()}};Ie.styles=[$,x`
      ha-card {
        display: flow-root;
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
    `],c([b({type:Boolean})],Ie.prototype,"preview",2),c([O()],Ie.prototype,"config",2),Ie=c([y(Ns)],Ie);Ds({type:Ns,name:Z.name,description:Z.description})});var Ao={};var qs=u(()=>{"use strict";Os();Bs()});customElements.whenDefined("home-assistant").then(async()=>{customElements.get("brain-panel")||await Promise.resolve().then(()=>(qs(),Ao))});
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
*/
