var Ps=Object.defineProperty;var Ds=Object.getOwnPropertyDescriptor;var c=(r,e,t)=>()=>{if(t)throw t[0];try{return r&&(e=r(r=0)),e}catch(s){throw t=[s],s}};var m=(r,e,t,s)=>{for(var i=s>1?void 0:s?Ds(e,t):e,o=r.length-1,n;o>=0;o--)(n=r[o])&&(i=(s?n(e,t,i):n(i))||i);return s&&i&&Ps(e,t,i),i};var ze,Fe,$t,Qt,ke,er,x,tr,wt,_t=c(()=>{ze=globalThis,Fe=ze.ShadowRoot&&(ze.ShadyCSS===void 0||ze.ShadyCSS.nativeShadow)&&"adoptedStyleSheets"in Document.prototype&&"replace"in CSSStyleSheet.prototype,$t=Symbol(),Qt=new WeakMap,ke=class{constructor(e,t,s){if(this._$cssResult$=!0,s!==$t)throw Error("CSSResult is not constructable. Use `unsafeCSS` or `css` instead.");this.cssText=e,this.t=t}get styleSheet(){let e=this.o,t=this.t;if(Fe&&e===void 0){let s=t!==void 0&&t.length===1;s&&(e=Qt.get(t)),e===void 0&&((this.o=e=new CSSStyleSheet).replaceSync(this.cssText),s&&Qt.set(t,e))}return e}toString(){return this.cssText}},er=r=>new ke(typeof r=="string"?r:r+"",void 0,$t),x=(r,...e)=>{let t=r.length===1?r[0]:e.reduce((s,i,o)=>s+(n=>{if(n._$cssResult$===!0)return n.cssText;if(typeof n=="number")return n;throw Error("Value passed to 'css' function must be a 'css' function result: "+n+". Use 'unsafeCSS' to pass non-literal values, but take care to ensure page security.")})(i)+r[o+1],r[0]);return new ke(t,r,$t)},tr=(r,e)=>{if(Fe)r.adoptedStyleSheets=e.map(t=>t instanceof CSSStyleSheet?t:t.styleSheet);else for(let t of e){let s=document.createElement("style"),i=ze.litNonce;i!==void 0&&s.setAttribute("nonce",i),s.textContent=t.cssText,r.appendChild(s)}},wt=Fe?r=>r:r=>r instanceof CSSStyleSheet?(e=>{let t="";for(let s of e.cssRules)t+=s.cssText;return er(t)})(r):r});var Us,Ls,Is,Ns,Bs,js,Ve,rr,qs,zs,Re,Ce,We,sr,q,Me=c(()=>{_t();_t();({is:Us,defineProperty:Ls,getOwnPropertyDescriptor:Is,getOwnPropertyNames:Ns,getOwnPropertySymbols:Bs,getPrototypeOf:js}=Object),Ve=globalThis,rr=Ve.trustedTypes,qs=rr?rr.emptyScript:"",zs=Ve.reactiveElementPolyfillSupport,Re=(r,e)=>r,Ce={toAttribute(r,e){switch(e){case Boolean:r=r?qs:null;break;case Object:case Array:r=r==null?r:JSON.stringify(r)}return r},fromAttribute(r,e){let t=r;switch(e){case Boolean:t=r!==null;break;case Number:t=r===null?null:Number(r);break;case Object:case Array:try{t=JSON.parse(r)}catch{t=null}}return t}},We=(r,e)=>!Us(r,e),sr={attribute:!0,type:String,converter:Ce,reflect:!1,useDefault:!1,hasChanged:We};Symbol.metadata??=Symbol("metadata"),Ve.litPropertyMetadata??=new WeakMap;q=class extends HTMLElement{static addInitializer(e){this._$Ei(),(this.l??=[]).push(e)}static get observedAttributes(){return this.finalize(),this._$Eh&&[...this._$Eh.keys()]}static createProperty(e,t=sr){if(t.state&&(t.attribute=!1),this._$Ei(),this.prototype.hasOwnProperty(e)&&((t=Object.create(t)).wrapped=!0),this.elementProperties.set(e,t),!t.noAccessor){let s=Symbol(),i=this.getPropertyDescriptor(e,s,t);i!==void 0&&Ls(this.prototype,e,i)}}static getPropertyDescriptor(e,t,s){let{get:i,set:o}=Is(this.prototype,e)??{get(){return this[t]},set(n){this[t]=n}};return{get:i,set(n){let p=i?.call(this);o?.call(this,n),this.requestUpdate(e,p,s)},configurable:!0,enumerable:!0}}static getPropertyOptions(e){return this.elementProperties.get(e)??sr}static _$Ei(){if(this.hasOwnProperty(Re("elementProperties")))return;let e=js(this);e.finalize(),e.l!==void 0&&(this.l=[...e.l]),this.elementProperties=new Map(e.elementProperties)}static finalize(){if(this.hasOwnProperty(Re("finalized")))return;if(this.finalized=!0,this._$Ei(),this.hasOwnProperty(Re("properties"))){let t=this.properties,s=[...Ns(t),...Bs(t)];for(let i of s)this.createProperty(i,t[i])}let e=this[Symbol.metadata];if(e!==null){let t=litPropertyMetadata.get(e);if(t!==void 0)for(let[s,i]of t)this.elementProperties.set(s,i)}this._$Eh=new Map;for(let[t,s]of this.elementProperties){let i=this._$Eu(t,s);i!==void 0&&this._$Eh.set(i,t)}this.elementStyles=this.finalizeStyles(this.styles)}static finalizeStyles(e){let t=[];if(Array.isArray(e)){let s=new Set(e.flat(1/0).reverse());for(let i of s)t.unshift(wt(i))}else e!==void 0&&t.push(wt(e));return t}static _$Eu(e,t){let s=t.attribute;return s===!1?void 0:typeof s=="string"?s:typeof e=="string"?e.toLowerCase():void 0}constructor(){super(),this._$Ep=void 0,this.isUpdatePending=!1,this.hasUpdated=!1,this._$Em=null,this._$Ev()}_$Ev(){this._$ES=new Promise(e=>this.enableUpdating=e),this._$AL=new Map,this._$E_(),this.requestUpdate(),this.constructor.l?.forEach(e=>e(this))}addController(e){(this._$EO??=new Set).add(e),this.renderRoot!==void 0&&this.isConnected&&e.hostConnected?.()}removeController(e){this._$EO?.delete(e)}_$E_(){let e=new Map,t=this.constructor.elementProperties;for(let s of t.keys())this.hasOwnProperty(s)&&(e.set(s,this[s]),delete this[s]);e.size>0&&(this._$Ep=e)}createRenderRoot(){let e=this.shadowRoot??this.attachShadow(this.constructor.shadowRootOptions);return tr(e,this.constructor.elementStyles),e}connectedCallback(){this.renderRoot??=this.createRenderRoot(),this.enableUpdating(!0),this._$EO?.forEach(e=>e.hostConnected?.())}enableUpdating(e){}disconnectedCallback(){this._$EO?.forEach(e=>e.hostDisconnected?.())}attributeChangedCallback(e,t,s){this._$AK(e,s)}_$ET(e,t){let s=this.constructor.elementProperties.get(e),i=this.constructor._$Eu(e,s);if(i!==void 0&&s.reflect===!0){let o=(s.converter?.toAttribute!==void 0?s.converter:Ce).toAttribute(t,s.type);this._$Em=e,o==null?this.removeAttribute(i):this.setAttribute(i,o),this._$Em=null}}_$AK(e,t){let s=this.constructor,i=s._$Eh.get(e);if(i!==void 0&&this._$Em!==i){let o=s.getPropertyOptions(i),n=typeof o.converter=="function"?{fromAttribute:o.converter}:o.converter?.fromAttribute!==void 0?o.converter:Ce;this._$Em=i;let p=n.fromAttribute(t,o.type);this[i]=p??this._$Ej?.get(i)??p,this._$Em=null}}requestUpdate(e,t,s,i=!1,o){if(e!==void 0){let n=this.constructor;if(i===!1&&(o=this[e]),s??=n.getPropertyOptions(e),!((s.hasChanged??We)(o,t)||s.useDefault&&s.reflect&&o===this._$Ej?.get(e)&&!this.hasAttribute(n._$Eu(e,s))))return;this.C(e,t,s)}this.isUpdatePending===!1&&(this._$ES=this._$EP())}C(e,t,{useDefault:s,reflect:i,wrapped:o},n){s&&!(this._$Ej??=new Map).has(e)&&(this._$Ej.set(e,n??t??this[e]),o!==!0||n!==void 0)||(this._$AL.has(e)||(this.hasUpdated||s||(t=void 0),this._$AL.set(e,t)),i===!0&&this._$Em!==e&&(this._$Eq??=new Set).add(e))}async _$EP(){this.isUpdatePending=!0;try{await this._$ES}catch(t){Promise.reject(t)}let e=this.scheduleUpdate();return e!=null&&await e,!this.isUpdatePending}scheduleUpdate(){return this.performUpdate()}performUpdate(){if(!this.isUpdatePending)return;if(!this.hasUpdated){if(this.renderRoot??=this.createRenderRoot(),this._$Ep){for(let[i,o]of this._$Ep)this[i]=o;this._$Ep=void 0}let s=this.constructor.elementProperties;if(s.size>0)for(let[i,o]of s){let{wrapped:n}=o,p=this[i];n!==!0||this._$AL.has(i)||p===void 0||this.C(i,void 0,o,p)}}let e=!1,t=this._$AL;try{e=this.shouldUpdate(t),e?(this.willUpdate(t),this._$EO?.forEach(s=>s.hostUpdate?.()),this.update(t)):this._$EM()}catch(s){throw e=!1,this._$EM(),s}e&&this._$AE(t)}willUpdate(e){}_$AE(e){this._$EO?.forEach(t=>t.hostUpdated?.()),this.hasUpdated||(this.hasUpdated=!0,this.firstUpdated(e)),this.updated(e)}_$EM(){this._$AL=new Map,this.isUpdatePending=!1}get updateComplete(){return this.getUpdateComplete()}getUpdateComplete(){return this._$ES}shouldUpdate(e){return!0}update(e){this._$Eq&&=this._$Eq.forEach(t=>this._$ET(t,this[t])),this._$EM()}updated(e){}firstUpdated(e){}};q.elementStyles=[],q.shadowRootOptions={mode:"open"},q[Re("elementProperties")]=new Map,q[Re("finalized")]=new Map,zs?.({ReactiveElement:q}),(Ve.reactiveElementVersions??=[]).push("2.1.2")});function fr(r,e){if(!kt(r)||!r.hasOwnProperty("raw"))throw Error("invalid template strings array");return or!==void 0?or.createHTML(e):e}function ie(r,e,t=r,s){if(e===F)return e;let i=s!==void 0?t._$Co?.[s]:t._$Cl,o=Pe(e)?void 0:e._$litDirective$;return i?.constructor!==o&&(i?._$AO?.(!1),o===void 0?i=void 0:(i=new o(r),i._$AT(r,t,s)),s!==void 0?(t._$Co??=[])[s]=i:t._$Cl=i),i!==void 0&&(e=ie(r,i._$AS(r,e.values),i,s)),e}var At,ir,Ge,or,Et,z,St,Fs,se,Oe,Pe,kt,cr,Tt,He,nr,ar,te,lr,pr,mr,Rt,a,hr,ur,F,d,dr,re,gr,De,Ke,be,oe,Ye,Ze,Je,Xe,br,Vs,yr,ne=c(()=>{At=globalThis,ir=r=>r,Ge=At.trustedTypes,or=Ge?Ge.createPolicy("lit-html",{createHTML:r=>r}):void 0,Et="$lit$",z=`lit$${Math.random().toFixed(9).slice(2)}$`,St="?"+z,Fs=`<${St}>`,se=document,Oe=()=>se.createComment(""),Pe=r=>r===null||typeof r!="object"&&typeof r!="function",kt=Array.isArray,cr=r=>kt(r)||typeof r?.[Symbol.iterator]=="function",Tt=`[ 	
\f\r]`,He=/<(?:(!--|\/[^a-zA-Z])|(\/?[a-zA-Z][^>\s]*)|(\/?$))/g,nr=/-->/g,ar=/>/g,te=RegExp(`>|${Tt}(?:([^\\s"'>=/]+)(${Tt}*=${Tt}*(?:[^ 	
\f\r"'\`<>=]|("|')|))|$)`,"g"),lr=/'/g,pr=/"/g,mr=/^(?:script|style|textarea|title)$/i,Rt=r=>(e,...t)=>({_$litType$:r,strings:e,values:t}),a=Rt(1),hr=Rt(2),ur=Rt(3),F=Symbol.for("lit-noChange"),d=Symbol.for("lit-nothing"),dr=new WeakMap,re=se.createTreeWalker(se,129);gr=(r,e)=>{let t=r.length-1,s=[],i,o=e===2?"<svg>":e===3?"<math>":"",n=He;for(let p=0;p<t;p++){let l=r[p],h,v,u=-1,$=0;for(;$<l.length&&(n.lastIndex=$,v=n.exec(l),v!==null);)$=n.lastIndex,n===He?v[1]==="!--"?n=nr:v[1]!==void 0?n=ar:v[2]!==void 0?(mr.test(v[2])&&(i=RegExp("</"+v[2],"g")),n=te):v[3]!==void 0&&(n=te):n===te?v[0]===">"?(n=i??He,u=-1):v[1]===void 0?u=-2:(u=n.lastIndex-v[2].length,h=v[1],n=v[3]===void 0?te:v[3]==='"'?pr:lr):n===pr||n===lr?n=te:n===nr||n===ar?n=He:(n=te,i=void 0);let w=n===te&&r[p+1].startsWith("/>")?" ":"";o+=n===He?l+Fs:u>=0?(s.push(h),l.slice(0,u)+Et+l.slice(u)+z+w):l+z+(u===-2?p:w)}return[fr(r,o+(r[t]||"<?>")+(e===2?"</svg>":e===3?"</math>":"")),s]},De=class r{constructor({strings:e,_$litType$:t},s){let i;this.parts=[];let o=0,n=0,p=e.length-1,l=this.parts,[h,v]=gr(e,t);if(this.el=r.createElement(h,s),re.currentNode=this.el.content,t===2||t===3){let u=this.el.content.firstChild;u.replaceWith(...u.childNodes)}for(;(i=re.nextNode())!==null&&l.length<p;){if(i.nodeType===1){if(i.hasAttributes())for(let u of i.getAttributeNames())if(u.endsWith(Et)){let $=v[n++],w=i.getAttribute(u).split(z),C=/([.?@])?(.*)/.exec($);l.push({type:1,index:o,name:C[2],strings:w,ctor:C[1]==="."?Ye:C[1]==="?"?Ze:C[1]==="@"?Je:oe}),i.removeAttribute(u)}else u.startsWith(z)&&(l.push({type:6,index:o}),i.removeAttribute(u));if(mr.test(i.tagName)){let u=i.textContent.split(z),$=u.length-1;if($>0){i.textContent=Ge?Ge.emptyScript:"";for(let w=0;w<$;w++)i.append(u[w],Oe()),re.nextNode(),l.push({type:2,index:++o});i.append(u[$],Oe())}}}else if(i.nodeType===8)if(i.data===St)l.push({type:2,index:o});else{let u=-1;for(;(u=i.data.indexOf(z,u+1))!==-1;)l.push({type:7,index:o}),u+=z.length-1}o++}}static createElement(e,t){let s=se.createElement("template");return s.innerHTML=e,s}};Ke=class{constructor(e,t){this._$AV=[],this._$AN=void 0,this._$AD=e,this._$AM=t}get parentNode(){return this._$AM.parentNode}get _$AU(){return this._$AM._$AU}u(e){let{el:{content:t},parts:s}=this._$AD,i=(e?.creationScope??se).importNode(t,!0);re.currentNode=i;let o=re.nextNode(),n=0,p=0,l=s[0];for(;l!==void 0;){if(n===l.index){let h;l.type===2?h=new be(o,o.nextSibling,this,e):l.type===1?h=new l.ctor(o,l.name,l.strings,this,e):l.type===6&&(h=new Xe(o,this,e)),this._$AV.push(h),l=s[++p]}n!==l?.index&&(o=re.nextNode(),n++)}return re.currentNode=se,i}p(e){let t=0;for(let s of this._$AV)s!==void 0&&(s.strings!==void 0?(s._$AI(e,s,t),t+=s.strings.length-2):s._$AI(e[t])),t++}},be=class r{get _$AU(){return this._$AM?._$AU??this._$Cv}constructor(e,t,s,i){this.type=2,this._$AH=d,this._$AN=void 0,this._$AA=e,this._$AB=t,this._$AM=s,this.options=i,this._$Cv=i?.isConnected??!0}get parentNode(){let e=this._$AA.parentNode,t=this._$AM;return t!==void 0&&e?.nodeType===11&&(e=t.parentNode),e}get startNode(){return this._$AA}get endNode(){return this._$AB}_$AI(e,t=this){e=ie(this,e,t),Pe(e)?e===d||e==null||e===""?(this._$AH!==d&&this._$AR(),this._$AH=d):e!==this._$AH&&e!==F&&this._(e):e._$litType$!==void 0?this.$(e):e.nodeType!==void 0?this.T(e):cr(e)?this.k(e):this._(e)}O(e){return this._$AA.parentNode.insertBefore(e,this._$AB)}T(e){this._$AH!==e&&(this._$AR(),this._$AH=this.O(e))}_(e){this._$AH!==d&&Pe(this._$AH)?this._$AA.nextSibling.data=e:this.T(se.createTextNode(e)),this._$AH=e}$(e){let{values:t,_$litType$:s}=e,i=typeof s=="number"?this._$AC(e):(s.el===void 0&&(s.el=De.createElement(fr(s.h,s.h[0]),this.options)),s);if(this._$AH?._$AD===i)this._$AH.p(t);else{let o=new Ke(i,this),n=o.u(this.options);o.p(t),this.T(n),this._$AH=o}}_$AC(e){let t=dr.get(e.strings);return t===void 0&&dr.set(e.strings,t=new De(e)),t}k(e){kt(this._$AH)||(this._$AH=[],this._$AR());let t=this._$AH,s,i=0;for(let o of e)i===t.length?t.push(s=new r(this.O(Oe()),this.O(Oe()),this,this.options)):s=t[i],s._$AI(o),i++;i<t.length&&(this._$AR(s&&s._$AB.nextSibling,i),t.length=i)}_$AR(e=this._$AA.nextSibling,t){for(this._$AP?.(!1,!0,t);e!==this._$AB;){let s=ir(e).nextSibling;ir(e).remove(),e=s}}setConnected(e){this._$AM===void 0&&(this._$Cv=e,this._$AP?.(e))}},oe=class{get tagName(){return this.element.tagName}get _$AU(){return this._$AM._$AU}constructor(e,t,s,i,o){this.type=1,this._$AH=d,this._$AN=void 0,this.element=e,this.name=t,this._$AM=i,this.options=o,s.length>2||s[0]!==""||s[1]!==""?(this._$AH=Array(s.length-1).fill(new String),this.strings=s):this._$AH=d}_$AI(e,t=this,s,i){let o=this.strings,n=!1;if(o===void 0)e=ie(this,e,t,0),n=!Pe(e)||e!==this._$AH&&e!==F,n&&(this._$AH=e);else{let p=e,l,h;for(e=o[0],l=0;l<o.length-1;l++)h=ie(this,p[s+l],t,l),h===F&&(h=this._$AH[l]),n||=!Pe(h)||h!==this._$AH[l],h===d?e=d:e!==d&&(e+=(h??"")+o[l+1]),this._$AH[l]=h}n&&!i&&this.j(e)}j(e){e===d?this.element.removeAttribute(this.name):this.element.setAttribute(this.name,e??"")}},Ye=class extends oe{constructor(){super(...arguments),this.type=3}j(e){this.element[this.name]=e===d?void 0:e}},Ze=class extends oe{constructor(){super(...arguments),this.type=4}j(e){this.element.toggleAttribute(this.name,!!e&&e!==d)}},Je=class extends oe{constructor(e,t,s,i,o){super(e,t,s,i,o),this.type=5}_$AI(e,t=this){if((e=ie(this,e,t,0)??d)===F)return;let s=this._$AH,i=e===d&&s!==d||e.capture!==s.capture||e.once!==s.once||e.passive!==s.passive,o=e!==d&&(s===d||i);i&&this.element.removeEventListener(this.name,this,s),o&&this.element.addEventListener(this.name,this,e),this._$AH=e}handleEvent(e){typeof this._$AH=="function"?this._$AH.call(this.options?.host??this.element,e):this._$AH.handleEvent(e)}},Xe=class{constructor(e,t,s){this.element=e,this.type=6,this._$AN=void 0,this._$AM=t,this.options=s}get _$AU(){return this._$AM._$AU}_$AI(e){ie(this,e)}},br={M:Et,P:z,A:St,C:1,L:gr,R:Ke,D:cr,V:ie,I:be,H:oe,N:Ze,U:Je,B:Ye,F:Xe},Vs=At.litHtmlPolyfillSupport;Vs?.(De,be),(At.litHtmlVersions??=[]).push("3.3.3");yr=(r,e,t)=>{let s=t?.renderBefore??e,i=s._$litPart$;if(i===void 0){let o=t?.renderBefore??null;s._$litPart$=i=new be(e.insertBefore(Oe(),o),o,void 0,t??{})}return i._$AI(r),i}});var Ct,O,Ws,vr=c(()=>{Me();Me();ne();ne();Ct=globalThis,O=class extends q{constructor(){super(...arguments),this.renderOptions={host:this},this._$Do=void 0}createRenderRoot(){let e=super.createRenderRoot();return this.renderOptions.renderBefore??=e.firstChild,e}update(e){let t=this.render();this.hasUpdated||(this.renderOptions.isConnected=this.isConnected),super.update(e),this._$Do=yr(t,this.renderRoot,this.renderOptions)}connectedCallback(){super.connectedCallback(),this._$Do?.setConnected(!0)}disconnectedCallback(){super.disconnectedCallback(),this._$Do?.setConnected(!1)}render(){return F}};O._$litElement$=!0,O.finalized=!0,Ct.litElementHydrateSupport?.({LitElement:O});Ws=Ct.litElementPolyfillSupport;Ws?.({LitElement:O});(Ct.litElementVersions??=[]).push("4.2.2")});var xr=c(()=>{});var T=c(()=>{Me();ne();vr();xr()});var g,$r=c(()=>{g=r=>(e,t)=>{t!==void 0?t.addInitializer(()=>{customElements.define(r,e)}):customElements.define(r,e)}});function y(r){return(e,t)=>typeof t=="object"?Ks(r,e,t):((s,i,o)=>{let n=i.hasOwnProperty(o);return i.constructor.createProperty(o,s),n?Object.getOwnPropertyDescriptor(i,o):void 0})(r,e,t)}var Gs,Ks,Mt=c(()=>{Me();Gs={attribute:!0,type:String,converter:Ce,reflect:!1,hasChanged:We},Ks=(r=Gs,e,t)=>{let{kind:s,metadata:i}=t,o=globalThis.litPropertyMetadata.get(i);if(o===void 0&&globalThis.litPropertyMetadata.set(i,o=new Map),s==="setter"&&((r=Object.create(r)).wrapped=!0),o.set(t.name,r),s==="accessor"){let{name:n}=t;return{set(p){let l=e.get.call(this);e.set.call(this,p),this.requestUpdate(n,l,r,!0,p)},init(p){return p!==void 0&&this.C(n,void 0,r,p),p}}}if(s==="setter"){let{name:n}=t;return function(p){let l=this[n];e.call(this,p),this.requestUpdate(n,l,r,!0,p)}}throw Error("Unsupported decorator location: "+s)}});function Y(r){return y({...r,state:!0,attribute:!1})}var wr=c(()=>{Mt();});var _r=c(()=>{});var ae,ye=c(()=>{ae=(r,e,t)=>(t.configurable=!0,t.enumerable=!0,Reflect.decorate&&typeof e!="object"&&Object.defineProperty(r,e,t),t)});function Tr(r,e){return(t,s,i)=>{let o=n=>n.renderRoot?.querySelector(r)??null;if(e){let{get:n,set:p}=typeof s=="object"?t:i??(()=>{let l=Symbol();return{get(){return this[l]},set(h){this[l]=h}}})();return ae(t,s,{get(){let l=n.call(this);return l===void 0&&(l=o(this),(l!==null||this.hasUpdated)&&p.call(this,l)),l}})}return ae(t,s,{get(){return o(this)}})}}var Ar=c(()=>{ye();});var Er=c(()=>{ye();});var Sr=c(()=>{ye();});var kr=c(()=>{ye();});var Rr=c(()=>{ye();});var k=c(()=>{$r();Mt();wr();_r();Ar();Er();Sr();kr();Rr()});function Cr(r,e){return Ys.some(t=>r?.[t]!==e?.[t])}function P(r,e,t){r.dispatchEvent(new CustomEvent(e,{detail:t,bubbles:!0,composed:!0}))}var Ys,le=c(()=>{"use strict";Ys=["connection","config","locale","user","panels","dockedSidebar","kioskMode"]});function R({label:r,press:e,look:t,name:s,id:i,busy:o,disabled:n}){let p=!o&&!n;return a`<button
    type="button"
    id=${i??d}
    class="button ${t??"plain"}"
    aria-label=${s??d}
    aria-disabled=${!p}
    @click=${()=>p&&e()}
  >
    ${o?a`<span class="spinner"></span>`:d}${r}
  </button>`}function Qe(r,e,t){return a`<button type="button" class="button icon" aria-label=${e} @click=${t}>
    <ha-icon .icon=${r}></ha-icon>
  </button>`}function Z(r,e){return a`<span class="pill ${e??""}">${r}</span>`}function pe(r,e){return a`<details>
    <summary><ha-icon icon="mdi:chevron-right"></ha-icon>${r}</summary>
    ${e}
  </details>`}function et(r,e){let t=Math.round(Math.min(Math.max(e,0),1)*100);return a`<div class="progress" role="progressbar" aria-label=${r} aria-valuenow=${t}>
    <div style="width: ${t}%"></div>
  </div>`}var Mr,H=c(()=>{"use strict";T();Mr=x`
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
`});function Pr(r,e){let t=JSON.stringify([r,e]),s=Or.get(t)??new Intl.DateTimeFormat(r,e);return Or.set(t,s),s}var Zs,Hr,Or,tt,Dr=c(()=>{"use strict";Zs={hour:"numeric"},Hr={day:"numeric",month:"short"},Or=new Map,tt=class{constructor(e){this.hass=e}number(e){return e.toLocaleString(this.hass.locale.language)}percent(e){return e.toLocaleString(this.hass.locale.language,{style:"percent"})}time(e){return this.format(new Date(e),this.clockStyle)}dateTime(e){return this.format(new Date(e),{...Hr,...this.clockStyle})}day(e,t){return this.format(new Date(`${e}T00:00Z`),{...Hr,weekday:t,timeZone:"UTC"})}clock(e,t=0){let s=new Date(Date.parse(`2000-01-01T${e}Z`)+t*6e4);return this.format(s,{...this.clockStyle,timeZone:"UTC"})}get clockStyle(){let{language:e,time_format:t}=this.hass.locale,s=Pr(t==="system"?void 0:e,Zs);return t==="12"||t!=="24"&&s.resolvedOptions().hour12?{hour:"numeric",minute:"2-digit",hourCycle:"h12"}:{hour:"2-digit",minute:"2-digit",hourCycle:"h23"}}format(e,t){let{locale:s,config:i}=this.hass;return Pr(s.language,{timeZone:i.time_zone,...t}).format(e)}}});var S,U=c(()=>{"use strict";T();k();le();Dr();S=class extends O{get formats(){return new tt(this.hass)}shouldUpdate(){return this.hass!==void 0}async focusOn(e){await this.updateComplete,this.renderRoot.querySelector(e)?.focus()}};m([y({attribute:!1,hasChanged:Cr})],S.prototype,"hass",2)});function Ue(r,e,t=`${e}s`){return`${r} ${r===1?e:t}`}var A,J=c(()=>{"use strict";A={loading:"Loading\u2026",waiting:"Waiting for brAIn",waitingDetail:"This fills in by itself once brAIn is running. If it does not, check brAIn under Settings, Devices & services.",adminOnly:"Only administrators can see this",adminOnlyDetail:"brAIn shows who does what at home, and can change automations.",failed:"brAIn could not load this",retry:"Try again",noAnswer:"Home Assistant did not answer. Check the connection, then try again.",copy:"Copy",copied:"Copied",copyByHand:"Selected. Copy it with your keyboard or menu.",dismiss:"Dismiss",undo:"Undo",updated:"brAIn has been updated.",reload:"Reload the page"}});function rt(r){let e=r.panels.brain?.config?._panel_custom?.module_url;return!e||import.meta.url.endsWith(e)?d:a`<div class="alert" role="status">
    <ha-icon icon="mdi:update"></ha-icon><span>${A.updated}</span>
    ${R({label:A.reload,press:()=>location.reload()})}
  </div>`}var Ht=c(()=>{"use strict";T();H();J()});var Js,E,D=c(()=>{"use strict";T();H();Js=x`
  :host {
    display: block;
    color: var(--primary-text-color);
    line-height: 1.5;
    overflow-wrap: anywhere;
    /* The theme's own blue is too pale for small text, so it leans towards the text colour. */
    --accent: color-mix(in srgb, var(--primary-color) 65%, var(--primary-text-color));
    --quiet-fill: color-mix(in srgb, var(--primary-text-color) 5%, transparent);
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
`,E=[Js,Mr]});var Ur,Lr,st,Ir=c(()=>{Ur={ATTRIBUTE:1,CHILD:2,PROPERTY:3,BOOLEAN_ATTRIBUTE:4,EVENT:5,ELEMENT:6},Lr=r=>(...e)=>({_$litDirective$:r,values:e}),st=class{constructor(e){}get _$AU(){return this._$AM._$AU}_$AT(e,t,s){this._$Ct=e,this._$AM=t,this._$Ci=s}_$AS(e,t){return this.update(e,t)}update(e,t){return this.render(...t)}}});var Xs,Nr,Br,ve,X,Qs,jr,qr,it,zr=c(()=>{ne();({I:Xs}=br),Nr=r=>r,Br=()=>document.createComment(""),ve=(r,e,t)=>{let s=r._$AA.parentNode,i=e===void 0?r._$AB:e._$AA;if(t===void 0){let o=s.insertBefore(Br(),i),n=s.insertBefore(Br(),i);t=new Xs(o,n,r,r.options)}else{let o=t._$AB.nextSibling,n=t._$AM,p=n!==r;if(p){let l;t._$AQ?.(r),t._$AM=r,t._$AP!==void 0&&(l=r._$AU)!==n._$AU&&t._$AP(l)}if(o!==i||p){let l=t._$AA;for(;l!==o;){let h=Nr(l).nextSibling;Nr(s).insertBefore(l,i),l=h}}}return t},X=(r,e,t=r)=>(r._$AI(e,t),r),Qs={},jr=(r,e=Qs)=>r._$AH=e,qr=r=>r._$AH,it=r=>{r._$AR(),r._$AA.remove()}});var Fr,ot,Vr=c(()=>{ne();Ir();zr();Fr=(r,e,t)=>{let s=new Map;for(let i=e;i<=t;i++)s.set(r[i],i);return s},ot=Lr(class extends st{constructor(r){if(super(r),r.type!==Ur.CHILD)throw Error("repeat() can only be used in text expressions")}dt(r,e,t){let s;t===void 0?t=e:e!==void 0&&(s=e);let i=[],o=[],n=0;for(let p of r)i[n]=s?s(p,n):n,o[n]=t(p,n),n++;return{values:o,keys:i}}render(r,e,t){return this.dt(r,e,t).values}update(r,[e,t,s]){let i=qr(r),{values:o,keys:n}=this.dt(e,t,s);if(!Array.isArray(i))return this.ut=n,o;let p=this.ut??=[],l=[],h,v,u=0,$=i.length-1,w=0,C=o.length-1;for(;u<=$&&w<=C;)if(i[u]===null)u++;else if(i[$]===null)$--;else if(p[u]===n[w])l[w]=X(i[u],o[w]),u++,w++;else if(p[$]===n[C])l[C]=X(i[$],o[C]),$--,C--;else if(p[u]===n[C])l[C]=X(i[u],o[C]),ve(r,l[C+1],i[u]),u++,C--;else if(p[$]===n[w])l[w]=X(i[$],o[w]),ve(r,i[u],i[$]),$--,w++;else if(h===void 0&&(h=Fr(n,w,C),v=Fr(p,u,$)),h.has(p[u]))if(h.has(p[$])){let j=v.get(n[w]),xt=j!==void 0?i[j]:null;if(xt===null){let Xt=ve(r,i[u]);X(Xt,o[w]),l[w]=Xt}else l[w]=X(xt,o[w]),ve(r,i[u],xt),i[j]=null;w++}else it(i[$]),$--;else it(i[u]),u++;for(;w<=C;){let j=ve(r,l[C+1]);X(j,o[w]),l[w++]=j}for(;u<=$;){let j=i[u++];j!==null&&it(j)}return this.ut=n,jr(r,l),F}})});var Ot=c(()=>{Vr()});function nt(r){let{code:e,message:t}=r??{};return typeof e=="string"&&typeof t=="string"?{code:e,message:t}:{code:"connection_lost",message:A.noAnswer}}var Pt=c(()=>{"use strict";J()});function Dt(r){return a`<div class="alert error" role="alert">
    <ha-icon icon="mdi:alert-circle-outline"></ha-icon><span>${r}</span>
  </div>`}var L,xe=c(()=>{"use strict";T();Pt();L=class{constructor(e){this.host=e}async run(e,t){if(!this.running){this.running=e,this.failure=void 0,this.host.requestUpdate();try{await t()}catch(s){this.failure={...nt(s),of:e}}finally{this.running=void 0,this.host.requestUpdate()}}}renderFailure(){return this.failure?Dt(this.failure.message):d}}});function at(r,e){return r.connection.sendMessagePromise({type:"brain/undo",edit_id:e})}var Ut=c(()=>{"use strict"});var I,Le=c(()=>{"use strict";I=class{constructor(e,t,s){this.host=e;this.rowSelector=t;this.fallback=s;e.addController(this)}hostUpdate(){let e=this.host.shadowRoot?.activeElement;this.held=e?{element:e,place:this.rows.findIndex(t=>t.contains(e))}:void 0}hostUpdated(){if(!this.held||this.host.shadowRoot?.activeElement)return;let{element:e,place:t}=this.held,{rows:s}=this;((e.isConnected?e:s[Math.min(Math.max(t,0),s.length-1)])??this.fallback())?.focus({preventScroll:!0})}get rows(){return[...this.host.renderRoot.querySelectorAll(this.rowSelector)]}}});function It(r){Ie=r;for(let e of Lt)e.requestUpdate()}function Ne(r){It([...Ie.filter(e=>e.editId),r]),window.setTimeout(()=>Nt(r),r.editId?3e5:1e4)}function Nt(r){It(Ie.filter(e=>e!==r))}function lt(r,e){It(Ie.filter(t=>t.editId!==r)),Ne({text:e})}var Ie,Lt,$e,we=c(()=>{"use strict";Ie=[],Lt=new Set;$e=class{constructor(e){this.host=e;e.addController(this)}get all(){return Ie}hostConnected(){Lt.add(this.host),this.host.requestUpdate()}hostDisconnected(){Lt.delete(this.host)}}});var Be,Bt=c(()=>{"use strict";T();k();Ot();xe();H();Ut();U();Le();J();D();we();Be=class extends S{constructor(){super();this.toasts=new $e(this);this.action=new L(this);new I(this,".toast",()=>this.closest("[tabindex]"))}focusNewest(){return this.focusOn(".toast:last-of-type")}render(){let{all:t}=this.toasts;return a`<div role="status" aria-atomic="false">
      ${ot(t,s=>s,s=>this.renderToast(s))}
    </div>`}renderToast(t){let{text:s,editId:i,link:o}=t,{failure:n}=this.action;return a`<div class="toast inline" tabindex="-1" role="group" aria-label=${s}>
      <p>${s}</p>
      <div class="buttons">
        ${i?this.renderUndo(i):d}
        ${o?a`<a class="button plain" href=${o.href}>${o.label}</a>`:d}
        ${Qe("mdi:close",A.dismiss,()=>Nt(t))}
      </div>
      ${n&&n.of===i?this.action.renderFailure():d}
    </div>`}renderUndo(t){return R({label:A.undo,busy:this.action.running===t,press:()=>this.action.run(t,async()=>{lt(t,(await at(this.hass,t)).summary)})})}};Be.styles=[E,x`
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
    `],Be=m([g("brain-toaster")],Be)});var _e,Wr=c(()=>{"use strict";_e={name:"brAIn",menu:"Sidebar toggle",tabs:"brAIn pages",settings:"brAIn settings"}});var b,Q=c(()=>{"use strict";b={name:"Diagnostics",problems:"Problems",ledger:"What brAIn has seen",since:r=>`Since ${r}`,ledgerEmpty:"No history has been read yet.",daysSeen:"Days seen",changes:"Changes",presses:"Made by hand",cause:"Cause",gaps:r=>`Times brAIn could not see (${r})`,gap:(r,e)=>`${r} to ${e}`,nearMisses:"Nearly a habit",nearMissesEmpty:"Nothing came close to being a proposal.",scorecard:"Scorecard",scorecardEmpty:"Your answers will be counted here.",score:(r,e)=>`${r} accepted, ${e} declined`,paused:"Paused",resume:"Resume",resumed:r=>`Resumed: ${r}`,answers:"Your answers",answersEmpty:"You have not answered a proposal yet.",outcomes:{accepted:"Accepted",declined:"Declined"},edits:"Changes to your files",editsEmpty:"brAIn has not changed any file.",undone:"Undone"}});var Kr,ei,de,Gr,jt,pt,en,tn,Yr=c(()=>{ne();Kr=Symbol.for(""),ei=r=>{if(r?.r===Kr)return r?._$litStatic$},de=(r,...e)=>({_$litStatic$:e.reduce((t,s,i)=>t+(o=>{if(o._$litStatic$!==void 0)return o._$litStatic$;throw Error(`Value passed to 'literal' function must be a 'literal' result: ${o}. Use 'unsafeStatic' to pass non-literal values, but
            take care to ensure page security.`)})(s)+r[i+1],r[0]),r:Kr}),Gr=new Map,jt=r=>(e,...t)=>{let s=t.length,i,o,n=[],p=[],l,h=0,v=!1;for(;h<s;){for(l=e[h];h<s&&(o=t[h],(i=ei(o))!==void 0);)l+=i+e[++h],v=!0;h!==s&&p.push(o),n.push(l),h++}if(h===s&&n.push(e[s]),v){let u=n.join("$$lit$$");(e=Gr.get(u))===void 0&&(n.raw=n,Gr.set(u,e=n)),t=p}return r(e,...t)},pt=jt(a),en=jt(hr),tn=jt(ur)});var Zr=c(()=>{Yr()});function Jr(r){return(e,t)=>e.subscribeMessage(t,{type:r},{resubscribe:!1})}function Xr(r){return async(e,t)=>t(await e.sendMessagePromise({type:r}))}var ti,ri,si,V,Te=c(()=>{"use strict";Pt();ti=["unknown_command","not_loaded","connection_lost"],ri=500,si=5e3,V=class{constructor(e,t){this.host=e;this.source=t;this.state={is:"loading"};this.attempt=0;this.forget=()=>{this.unsubscribe=void 0};this.reconnected=()=>{this.forget(),this.refresh()};e.addController(this)}get data(){return this.state.is==="loaded"?this.state.data:void 0}hostConnected(){this.host.requestUpdate()}hostUpdate(){let{hass:e,isConnected:t}=this.host;e?.user&&!e.user.is_admin?this.state={is:"forbidden"}:e?.user&&t&&e.connection!==this.connection&&(this.hostDisconnected(),this.connection=e.connection,this.connection.addEventListener("ready",this.reconnected),this.connection.addEventListener("disconnected",this.forget),this.refresh())}hostDisconnected(){this.stop(),this.connection?.removeEventListener("ready",this.reconnected),this.connection?.removeEventListener("disconnected",this.forget),this.connection=void 0}async refresh(e=ri){if(this.stop(),!this.connection)return;let t=this.attempt;try{let s=await this.source(this.connection,i=>{t===this.attempt&&this.show({is:"loaded",data:i})});t===this.attempt?this.unsubscribe=s??void 0:await s?.()}catch(s){t===this.attempt&&this.fail(s,e)}}fail(e,t){let{code:s,message:i}=nt(e);if(ti.includes(s)){let o=Math.min(t*2,si);this.timer=window.setTimeout(()=>{this.refresh(o)},t),this.show({is:"waiting"})}else this.show(s==="unauthorized"?{is:"forbidden"}:{is:"failed",message:i})}show(e){this.state=e,this.host.requestUpdate()}stop(){this.attempt+=1,window.clearTimeout(this.timer),this.unsubscribe?.().catch(()=>{}),this.forget()}}});function Qr(r,e){return r.connection.sendMessagePromise({type:"brain/proposals/trial",proposal_id:e})}function es(r,e){return r.connection.sendMessagePromise({type:"brain/proposals/accept",proposal_id:e})}function ts(r,e,t){return r.connection.sendMessagePromise({type:"brain/proposals/decline",proposal_id:e,...t?{note:t}:{}})}function rs(r){return r.connection.sendMessagePromise({type:"brain/run_checks"})}var qt,Ae,ce=c(()=>{"use strict";Te();qt=500,Ae=Jr("brain/proposals/subscribe")});function W(r,e=d,t){return a`<brain-notice .heading=${r} .icon=${t}>${e}</brain-notice>`}function dt(r,e){switch(r.is){case"loading":return W(A.loading);case"waiting":return W(A.waiting,a`<p>${A.waitingDetail}</p>`);case"forbidden":return W(A.adminOnly,a`<p>${A.adminOnlyDetail}</p>`,"mdi:lock-outline");case"failed":return W(A.failed,a`<p>${r.message}</p>
          ${R({label:A.retry,look:"tonal",press:e})}`,"mdi:alert-circle-outline")}}var me,zt=c(()=>{"use strict";T();k();H();J();D();me=class extends O{constructor(){super(...arguments);this.heading=""}render(){return a`
      <div class="picture">
        ${this.icon?a`<ha-icon .icon=${this.icon}></ha-icon>`:a`<i class="spinner"></i>`}
      </div>
      <div role="status"><h3>${this.heading}</h3></div>
      <slot class="secondary"></slot>
    `}};me.styles=[E,x`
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
    `],m([y()],me.prototype,"icon",2),m([y()],me.prototype,"heading",2),me=m([g("brain-notice")],me)});function is(r,e){return r.connection.sendMessagePromise({type:"brain/scorecard/resume",producer:e})}var ss,Ft=c(()=>{"use strict";Te();ss=Xr("brain/diagnostics")});var M,he=c(()=>{"use strict";T();k();le();xe();U();Le();D();M=class extends S{constructor(){super();this.action=new L(this);new I(this,"li[tabindex]",()=>this.renderRoot.querySelector("h3"))}render(){return a`<ha-card>
      <section class="stack" aria-labelledby="heading">
        <h3 id="heading" tabindex="-1">${this.heading}</h3>
        ${this.action.renderFailure()} ${this.renderBody()}
      </section>
    </ha-card>`}renderRows(t,s){return t.length?a`<ul class="stack">
      ${t.map(({title:i,details:o,end:n})=>a`<li class="row" tabindex="-1">
            <div>
              <p>${i}</p>
              ${o.map(p=>p?a`<p class="secondary">${p}</p>`:d)}
            </div>
            ${n}
          </li>`)}
    </ul>`:a`<p class="secondary">${s}</p>`}async command(t,s){await this.action.run(t,s),P(this,"brain-changed")}static{this.styles=[E,x`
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
    `]}};m([y({attribute:!1})],M.prototype,"data",2)});var ct,os=c(()=>{"use strict";k();H();Q();he();ct=class extends M{constructor(){super(...arguments);this.heading=b.answers}renderBody(){let t=this.data.answers.map(({at:s,title:i,outcome:o,note:n})=>({title:i,details:[n&&`\u201C${n}\u201D`,this.formats.dateTime(s)],end:Z(b.outcomes[o],o==="accepted"?"good":void 0)}));return this.renderRows(t,b.answersEmpty)}};ct=m([g("brain-answers-section")],ct)});var mt,ns=c(()=>{"use strict";k();H();Ut();J();we();Q();he();mt=class extends M{constructor(){super(...arguments);this.heading=b.edits}renderBody(){let t=this.data.edits.map(s=>({title:s.title,details:[`${s.file} \xB7 ${this.formats.dateTime(s.at)}`],end:s.undone?Z(b.undone):this.renderUndo(s)}));return this.renderRows(t,b.editsEmpty)}renderUndo({edit_id:t,title:s}){return R({label:A.undo,name:`${A.undo}: ${s}`,busy:this.action.running===t,press:()=>this.command(t,async()=>lt(t,(await at(this.hass,t)).summary))})}};mt=m([g("brain-edits-section")],mt)});var je,as=c(()=>{"use strict";T();k();H();Q();he();je=class extends M{constructor(){super(...arguments);this.heading=b.ledger}renderBody(){let{since:t,days_seen:s,changes:i,presses:o,causes:n,gaps:p}=this.data.ledger,{formats:l}=this;if(!t)return a`<p class="secondary">${b.ledgerEmpty}</p>`;let h=[[b.daysSeen,s],[b.changes,i],[b.presses,o]];return a`
      <p class="secondary">${b.since(l.dateTime(t))}</p>
      <dl>
        ${h.map(([v,u])=>a`<div>
              <dt class="secondary small">${v}</dt>
              <dd>${l.number(u)}</dd>
            </div>`)}
      </dl>
      ${n.length?this.renderCauses():d}
      ${p.length?pe(b.gaps(p.length),this.renderGaps()):d}
    `}renderCauses(){return a`<table>
      <thead>
        <tr>
          <th scope="col">${b.cause}</th>
          <th scope="col" class="count">${b.changes}</th>
        </tr>
      </thead>
      <tbody>
        ${this.data.ledger.causes.map(({label:t,count:s})=>a`<tr>
              <th scope="row">${t}</th>
              <td class="count">${this.formats.number(s)}</td>
            </tr>`)}
      </tbody>
    </table>`}renderGaps(){let{formats:t}=this;return a`<ul>
      ${this.data.ledger.gaps.map(({start:s,end:i})=>a`<li>${b.gap(t.dateTime(s),t.dateTime(i))}</li>`)}
    </ul>`}};je.styles=[M.styles,x`
      dl {
        display: grid;
        grid-template-columns: repeat(3, 1fr);
        gap: 8px;
      }
      dl div {
        padding: 8px 12px;
        border-radius: 8px;
        background: var(--quiet-fill);
      }
      dd {
        font-size: var(--ha-font-size-xl, 20px);
      }
      .count {
        padding-inline-end: 0;
        font-variant-numeric: tabular-nums;
        text-align: end;
        white-space: nowrap;
      }
      tbody tr:last-child > * {
        border: none;
      }
    `],je=m([g("brain-ledger-section")],je)});function ht(r){return a`<ul class="stack">
    ${r.map(({title:e,reason:t})=>a`<li>
          <p>${e}</p>
          <p class="secondary">${t}</p>
        </li>`)}
  </ul>`}var Vt=c(()=>{"use strict";T()});var ut,ls=c(()=>{"use strict";T();k();Vt();Q();he();ut=class extends M{constructor(){super(...arguments);this.heading=b.nearMisses}renderBody(){let{near_misses:t,ledger:s}=this.data,i=s.since?b.nearMissesEmpty:b.ledgerEmpty;return t.length?ht(t):a`<p class="secondary">${i}</p>`}};ut=m([g("brain-near-misses-section")],ut)});var ft,ps=c(()=>{"use strict";k();xe();Q();he();ft=class extends M{constructor(){super(...arguments);this.heading=b.problems}willUpdate(){this.hidden=this.data.problems.length===0}renderBody(){return this.data.problems.map(Dt)}};ft=m([g("brain-problems-section")],ft)});var gt,ds=c(()=>{"use strict";T();k();H();we();Ft();Q();he();gt=class extends M{constructor(){super(...arguments);this.heading=b.scorecard}renderBody(){let t=this.data.scorecard.map(s=>({title:s.label,details:[b.score(s.accepted,s.declined)],end:s.paused?this.renderPaused(s):d}));return this.renderRows(t,b.scorecardEmpty)}renderPaused({producer:t,label:s}){return a`${Z(b.paused,"warning")}
    ${R({label:b.resume,name:`${b.resume}: ${s}`,busy:this.action.running===t,press:()=>this.command(t,async()=>{await is(this.hass,t),Ne({text:b.resumed(s)})})})}`}};gt=m([g("brain-scorecard-section")],gt)});var ii,qe,cs=c(()=>{"use strict";k();Zr();ce();U();zt();Te();D();Ft();os();ns();as();ls();ps();ds();ii=[de`brain-problems-section`,de`brain-ledger-section`,de`brain-near-misses-section`,de`brain-scorecard-section`,de`brain-answers-section`,de`brain-edits-section`],qe=class extends S{constructor(){super();this.diagnostics=new V(this,ss);this.refresh=()=>this.diagnostics.refresh();new V(this,t=>Ae(t,this.refresh))}render(){let{state:t}=this.diagnostics;return t.is!=="loaded"?pt`<ha-card>${dt(t,this.refresh)}</ha-card>`:pt`<div class="stack" @brain-changed=${this.refresh}>
      ${ii.map(s=>pt`<${s} .hass=${this.hass} .data=${t.data}></${s}>`)}
    </div>`}};qe.styles=E,qe=m([g("brain-diagnostics-view")],qe)});var f,_,N,B=c(()=>{"use strict";J();f={name:"Proposals",try:"Try it for a week",enable:"Enable it",keep:"Keep it",decline:"No thanks",yaml:"The exact YAML",addByHand:"You can add it yourself. This is what brAIn would have written:",openAutomation:"Open automation",expected:r=>`Expected to agree with you ${r} of the time.`,note:"Why not? (optional)",noteExample:"My partner works nights",noteHelp:"brAIn will not offer this again.",confirmDecline:"Decline",cancel:"Cancel",declined:r=>`Declined: ${r}`,onTrial:"On trial",trialOver:"Trial finished",trialProgress:"Trial progress",trialDay:(r,e)=>`Day ${r} of ${e}`,trialEnds:r=>`Ends ${r}`,trialEnded:r=>`Ended ${r}`,pending:r=>`${Ue(r,"firing")} too recent to grade.`,verdicts:{agreed:"Agreed",nothing:"Nothing happened",opposite:"You did the opposite"},starting:"Waiting for Home Assistant to start",reading:"Reading your history",readingDetail:"brAIn is looking for things you do by hand at about the same time each day.",unloaded:"brAIn is not running",unloadedDetail:"Check brAIn under Settings, Devices & services.",empty:"No proposals right now",nearMisses:r=>`Nearly a habit (${r})`,lookAgain:"Look again",lastLooked:r=>`Last looked ${r}`,waitingCount:r=>`${Ue(r,"proposal")} waiting for your answer`,more:r=>`${r} more in brAIn`},_={press:"You, by hand",opposite:"You did the opposite",firing:"Would have fired",band:r=>`Within ${r} min`,matched:"Kept the habit",missed:"Missed",unreplayed:"Not replayed",kinds:{unseen:"Could not see",off_day:"Does not apply",upcoming:"Still to come"},summary:(r,e,t,s)=>`Your presses around ${r}, day by day. You kept the habit on ${e} of ${Ue(t,"day")}.`+(s?` brAIn could not see ${Ue(s,"other day")}.`:""),table:"Day by day",day:"Day",none:"None",oppositeAt:r=>`${r} (the opposite)`},N={name:"brAIn proposals",description:"Automations that brAIn offers from your habits, with the evidence for each.",options:{title:"Title",max_proposals:"Most proposals to show",hide_when_empty:"Hide when there is nothing to answer",compact:"Leave out the day-by-day picture"},unknownOption:(r,e)=>`Unknown option "${r}". The options are: ${e.join(", ")}.`,badOption:(r,e)=>`The option "${r}" must be ${e}.`,text:"text",flag:"true or false",count:"a whole number, 1 or more"}});var G,ms=c(()=>{"use strict";T();k();H();J();D();G=class extends O{constructor(){super(...arguments);this.text="";this.label="";this.outcome=""}render(){return a`
      <pre dir="ltr" tabindex="0" role="group" aria-label=${this.label}>${this.text}</pre>
      <div class="inline">
        <span class="secondary small" role="status">${this.outcome}</span>
        ${R({label:A.copy,press:()=>this.copy()})}
      </div>
    `}async copy(){try{await navigator.clipboard.writeText(this.text),this.outcome=A.copied}catch{this.outcome=this.copySelection()?A.copied:A.copyByHand}}copySelection(){let t=i=>{i.clipboardData?.setData("text/plain",this.text),i.preventDefault()};getSelection()?.selectAllChildren(this.block),document.addEventListener("copy",t);let s=document.execCommand("copy");return document.removeEventListener("copy",t),s&&getSelection()?.removeAllRanges(),s}};G.styles=[E,x`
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
    `],m([y()],G.prototype,"text",2),m([y()],G.prototype,"label",2),m([Y()],G.prototype,"outcome",2),m([Tr("pre")],G.prototype,"block",2),G=m([g("brain-code")],G)});var ue,hs=c(()=>{"use strict";T();k();le();H();D();ce();B();ue=class extends O{constructor(){super(...arguments);this.busy=!1;this.note=""}render(){return a`
      <label for="note">${f.note}</label>
      <input
        id="note"
        autocomplete="off"
        aria-describedby="help"
        maxlength=${qt}
        placeholder=${f.noteExample}
        @input=${t=>this.note=t.target.value}
        @keydown=${this.onKey}
      />
      <p id="help" class="inline spread secondary small">
        <span>${f.noteHelp}</span><span>${this.note.length}/${qt}</span>
      </p>
      <div class="inline">
        ${R({label:f.confirmDecline,look:"filled",busy:this.busy,press:()=>this.confirm()})}
        ${R({label:f.cancel,press:()=>P(this,"brain-cancel")})}
      </div>
    `}firstUpdated(){this.renderRoot.querySelector("input")?.focus(),this.scrollIntoView({block:"nearest"})}onKey(t){t.isComposing||(t.key==="Enter"&&this.confirm(),t.key==="Escape"&&P(this,"brain-cancel"))}confirm(){P(this,"brain-confirm",this.note.trim())}};ue.styles=[E,x`
      label {
        font-weight: 500;
      }
      input {
        width: 100%;
        height: 48px;
        margin: 4px 0;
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
      input::placeholder {
        color: var(--secondary-text-color);
      }
      input:focus-visible {
        outline-offset: -2px;
      }
      #help {
        margin-bottom: 12px;
      }
    `],m([y({type:Boolean})],ue.prototype,"busy",2),m([Y()],ue.prototype,"note",2),ue=m([g("brain-decline")],ue)});var us,fs=c(()=>{"use strict";T();us=x`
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
    background: repeating-linear-gradient(
      135deg,
      color-mix(in srgb, var(--secondary-text-color) 55%, transparent) 0 1px,
      transparent 1px 5px
    );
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
`});function Wt(r){return r.kind!=="counted"?_.kinds[r.kind]:r.matched?_.matched:_.missed}function Gt(r,e){return r.presses.map(({at:s,opposite:i})=>i?_.oppositeAt(e.time(s)):e.time(s)).join(", ")||(r.kind==="unseen"?_.kinds.unseen:_.none)}function Kt(r,e){return r.firings.map(({at:s,verdict:i})=>i?`${e.time(s)} (${f.verdicts[i]})`:e.time(s)).join(", ")||(r.replayed?_.none:_.unreplayed)}function gs(r,e){return a`<table class="small" aria-label=${_.table}>
    <thead>
      <tr>
        <th scope="col">${_.day}</th>
        <th scope="col">${_.press}</th>
        <th scope="col">${_.firing}</th>
      </tr>
    </thead>
    <tbody>
      ${[...r.days].reverse().map(t=>a`<tr>
            <th scope="row">
              ${e.day(t.date,"short")}
              <div class="secondary">${Wt(t)}</div>
            </th>
            <td>${Gt(t,e)}</td>
            <td>${Kt(t,e)}</td>
          </tr>`)}
    </tbody>
  </table>`}var Yt=c(()=>{"use strict";T();B()});function bs(r){return r.kind==="counted"&&!r.replayed}function oi(r){return r.matched?"matched":"missed"}var Ee,ys=c(()=>{"use strict";T();k();U();D();B();fs();Yt();Ee=class extends S{render(){let{anchor:e,reach:t,tolerance:s,days:i}=this.strip,{formats:o}=this,n=i.filter(h=>h.kind==="counted"),p=_.summary(o.clock(e),n.filter(h=>h.matched).length,n.length,i.filter(h=>h.kind==="unseen").length),l=new Set([i[0],i.at(-1)]);return a`
      <div class="chart small secondary" dir="ltr" role="img" aria-label=${p}>
        <div class="times">
          ${[-t,0,t].map(h=>a`<span>${o.clock(e,h)}</span>`)}
        </div>
        <div class="plot">
          <div class="band" style="height: ${s/t*100}%"></div>
          ${i.map(h=>this.renderDay(h))}
        </div>
        <div class="dates">
          ${[...l].map(h=>h&&a`<span>${o.day(h.date)}</span>`)}
        </div>
      </div>
      ${this.renderLegend()}
    `}renderDay(e){let{formats:t}=this,s=[`${t.day(e.date,"short")}: ${Wt(e)}`,`${_.press}: ${Gt(e,t)}`,`${_.firing}: ${Kt(e,t)}`].join(`
`);return a`<div class="day ${e.kind}" title=${s}>
      ${bs(e)?this.renderMark("unreplayed",0):d}
      ${e.firings.map(({offset:i})=>this.renderMark("firing",i))}
      ${e.presses.map(({offset:i,opposite:o})=>this.renderMark(o?"opposite":"press",i))}
      ${e.kind==="counted"?a`<i class="tally ${oi(e)}"></i>`:d}
    </div>`}renderMark(e,t){let s=Math.min(Math.max(t/this.strip.reach,-1),1)*50+50;return a`<i class="mark ${e}" style="top: ${s}%"></i>`}renderLegend(){let{days:e,tolerance:t}=this.strip,s=e.flatMap(n=>n.presses),i=e.filter(n=>n.kind==="counted"),o=[["press",_.press,s.some(n=>!n.opposite)],["opposite",_.opposite,s.some(n=>n.opposite)],["firing",_.firing,e.some(n=>n.firings.length>0)],["unreplayed",_.unreplayed,e.some(bs)],["band",_.band(t),!0],["matched",_.matched,i.some(n=>n.matched)],["missed",_.missed,i.some(n=>!n.matched)],...Object.entries(_.kinds).map(([n,p])=>[n,p,e.some(l=>l.kind===n)])];return a`<ul class="legend small secondary" aria-hidden="true">
      ${o.map(([n,p,l])=>l?a`<li><i class="key ${n}"></i>${p}</li>`:d)}
    </ul>`}};Ee.styles=[E,us],m([y({attribute:!1})],Ee.prototype,"strip",2),Ee=m([g("brain-strip")],Ee)});var vs,ni,Se,xs=c(()=>{"use strict";T();k();H();U();D();B();vs=864e5,ni=[["agreed","mdi:check-circle"],["nothing","mdi:minus-circle-outline"],["opposite","mdi:close-circle"]],Se=class extends S{render(){let{started:e,ends:t,finished:s,pending:i,reason:o,summary:n,agreed:p}=this.trial,l=Date.parse(t)-Date.parse(e),h=Math.max(Date.now()-Date.parse(e),0),v=Math.round(l/vs),u=Math.min(Math.floor(h/vs)+1,v),$=this.formats.dateTime(t);return a`<div class="stack">
      <div class="inline spread">
        <strong>${s?f.trialOver:f.trialDay(u,v)}</strong>
        <span class="secondary small">
          ${s?f.trialEnded($):f.trialEnds($)}
        </span>
      </div>
      ${et(f.trialProgress,s?1:h/l)}
      <p>${n} ${o&&!n.includes(o)?o:d}</p>
      ${p===null?d:this.renderVerdicts()}
      ${i?a`<p class="secondary small">${f.pending(i)}</p>`:d}
    </div>`}renderVerdicts(){return a`<ul class="inline">
      ${ni.map(([e,t])=>a`<li>
            <ha-icon class=${e} .icon=${t}></ha-icon>
            ${f.verdicts[e]} <strong>${this.trial[e]}</strong>
          </li>`)}
    </ul>`}};Se.styles=[E,x`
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
    `],m([y({attribute:!1})],Se.prototype,"trial",2),Se=m([g("brain-trial")],Se)});var ee,$s=c(()=>{"use strict";T();k();xe();ms();H();U();Le();D();ce();hs();B();ys();Yt();xs();ee=class extends S{constructor(){super();this.compact=!1;this.declining=!1;this.action=new L(this);new I(this,"h3",()=>null)}focus(t){let s=()=>this.renderRoot.querySelector("h3")?.focus(t);this.hasUpdated?s():this.updateComplete.then(s)}render(){let{hass:t,proposal:s}=this,{icon:i,title:o,evidence:n,trial:p}=s,l=this.compact?null:s.strip,{failure:h}=this.action,v=h?.of==="accept"&&h.code==="refused",u=a`<brain-code .text=${s.yaml} .label=${f.yaml}></brain-code>`;return a`<article class="stack" aria-labelledby="title">
      <header>
        <ha-icon .icon=${i}></ha-icon>
        <div class="inline spread">
          <h3 id="title" tabindex="-1">${o}</h3>
          ${p?Z(p.finished?f.trialOver:f.onTrial,"accent"):d}
        </div>
      </header>
      <p>${n}</p>
      ${l?a`<brain-strip .hass=${t} .strip=${l}></brain-strip>`:d}
      ${this.renderReplay()}
      ${p?a`<brain-trial .hass=${t} .trial=${p}></brain-trial>`:d}
      <div class="details">
        ${l?pe(_.table,gs(l,this.formats)):d}
        ${v?d:pe(f.yaml,u)}
      </div>
      ${this.action.renderFailure()}
      ${v?a`<p>${f.addByHand}</p>
              ${u}`:d}
      ${this.declining?this.renderDecline():this.renderAnswers()}
    </article>`}renderReplay(){let{replay:t,expected_agreement:s}=this.proposal,i=t?[t.summary,...t.notes]:[];return s!==null&&i.push(f.expected(this.formats.percent(s))),i.length?a`<p class="secondary">${i.join(" ")}</p>`:d}renderAnswers(){let{running:t}=this.action,s=t!==void 0,i=this.proposal.status==="trialling";return a`<div class="inline">
      ${i?d:R({label:f.try,look:"filled",busy:t==="trial",disabled:s,press:()=>this.action.run("trial",()=>Qr(this.hass,this.proposal.id))})}
      ${R({label:i?f.keep:f.enable,look:i?"filled":"tonal",busy:t==="accept",disabled:s,press:()=>this.action.run("accept",()=>this.accept())})}
      ${R({id:"decline",label:f.decline,disabled:s,press:()=>this.declining=!0})}
    </div>`}renderDecline(){return a`<brain-decline
      .busy=${this.action.running==="decline"}
      @brain-confirm=${({detail:t})=>this.action.run("decline",()=>this.decline(t))}
      @brain-cancel=${this.cancelDecline}
    ></brain-decline>`}async accept(){let{id:t,config:s}=this.proposal,{edit_id:i,summary:o}=await es(this.hass,t),n=s.id?{label:f.openAutomation,href:`/config/automation/edit/${s.id}`}:void 0;this.answered({text:o,editId:i,link:n})}async decline(t){await ts(this.hass,this.proposal.id,t),this.answered({text:f.declined(this.proposal.title)})}cancelDecline(){this.declining=!1,this.focusOn("#decline")}answered(t){this.dispatchEvent(new CustomEvent("brain-answered",{detail:t}))}};ee.styles=[E,x`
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
      details[open] {
        width: 100%;
      }
    `],m([y({attribute:!1})],ee.prototype,"proposal",2),m([y({type:Boolean})],ee.prototype,"compact",2),m([Y()],ee.prototype,"declining",2),ee=m([g("brain-proposal")],ee)});var K,Zt=c(()=>{"use strict";T();k();Ot();le();xe();H();U();Le();zt();D();we();ce();B();Vt();$s();K=class extends S{constructor(){super();this.embedded=!1;this.compact=!1;this.action=new L(this);new I(this,"brain-proposal",()=>this.renderRoot.querySelector(".list"))}render(){let{board:t}=this;return a`<div
      class="list ${this.embedded?"embedded":"stack"}"
      tabindex="-1"
      role="group"
      aria-label=${f.name}
    >
      ${t.is==="loaded"?this.renderBoard(t.data):this.frame(dt(t,()=>P(this,"brain-retry")))}
    </div>`}frame(t){return this.embedded?a`<div class="ruled">${t}</div>`:a`<ha-card>${t}</ha-card>`}renderBoard({proposals:t,status:s}){let i=t.slice(0,this.limit),o=t.length-i.length,n=s.phase==="ready";return a`
      <p class="unseen-text" role="status">${n?f.waitingCount(t.length):""}</p>
      ${ot(i,({id:p})=>p,p=>this.frame(this.renderRow(p)))}
      ${i.length?d:this.frame(this.renderStatus(s))}
      <footer class="stack">
        ${this.action.renderFailure()}
        ${i.length?s.explanation.map(p=>a`<p class="secondary">${p}</p>`):d}
        ${o?a`<a href="/brain/proposals">${f.more(o)}</a>`:d}
        ${n||i.length||this.action.running?this.renderLookAgain(s):d}
      </footer>
    `}renderRow(t){return a`<brain-proposal
      .hass=${this.hass}
      .proposal=${t}
      .compact=${this.compact}
      @brain-answered=${this.answered}
    ></brain-proposal>`}renderStatus(t){let s=t.explanation.map(o=>a`<p>${o}</p>`),i=t.near_misses;switch(t.phase){case"starting":return W(f.starting,s);case"unloaded":return W(f.unloaded,a`<p>${f.unloadedDetail}</p>`,"mdi:power-plug-off");case"reading":return W(f.reading,a`<p>${f.readingDetail}</p>
            ${t.progress===null?d:et(f.reading,t.progress)}`);case"ready":return a`${W(f.empty,s,"mdi:lightbulb-on-outline")}
        ${i.length?a`<div class="misses">
                ${pe(f.nearMisses(i.length),ht(i))}
              </div>`:d}`}}renderLookAgain({last_pass:t,phase:s}){let i=t?f.lastLooked(this.formats.dateTime(t)):d;return a`<div class="inline spread">
      <span class="secondary small">${s==="ready"?i:f[s]}</span>
      ${R({label:f.lookAgain,busy:this.action.running!==void 0,press:()=>this.action.run("look",()=>rs(this.hass))})}
    </div>`}answered({detail:t}){Ne(t),t.editId&&P(this,"brain-toast")}};K.styles=[E,x`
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
    `],m([y({attribute:!1})],K.prototype,"board",2),m([y({type:Boolean})],K.prototype,"embedded",2),m([y({type:Boolean})],K.prototype,"compact",2),m([y({attribute:!1})],K.prototype,"limit",2),K=m([g("brain-proposal-list")],K)});var bt,ws=c(()=>{"use strict";T();k();U();Te();ce();Zt();bt=class extends S{constructor(){super(...arguments);this.board=new V(this,Ae)}render(){return a`<brain-proposal-list
      .hass=${this.hass}
      .board=${this.board.state}
      @brain-retry=${()=>this.board.refresh()}
    ></brain-proposal-list>`}};bt=m([g("brain-proposals-view")],bt)});var yt,_s=c(()=>{"use strict";T();Q();cs();B();ws();yt=[{path:"proposals",label:f.name,render:r=>a`<brain-proposals-view .hass=${r}></brain-proposals-view>`},{path:"diagnostics",label:b.name,render:r=>a`<brain-diagnostics-view .hass=${r}></brain-diagnostics-view>`}]});var fe,Ts=c(()=>{"use strict";T();k();le();H();U();Ht();D();Bt();Wr();_s();fe=class extends S{constructor(){super(...arguments);this.narrow=!1}get tab(){let t=this.route?.path.split("/")[1];return yt.find(s=>s.path===t)??yt[0]}render(){let{hass:t,tab:s}=this,i=this.narrow||t.dockedSidebar==="always_hidden";return a`
      <header>
        <div class="toolbar">
          ${i&&!t.kioskMode?Qe("mdi:menu",_e.menu,()=>P(this,"hass-toggle-menu")):d}
          <h1>${_e.name}</h1>
          <a
            class="button icon"
            href="/config/integrations/integration/brain"
            aria-label=${_e.settings}
            title=${_e.settings}
            ><ha-icon icon="mdi:cog-outline"></ha-icon
          ></a>
        </div>
        <nav aria-label=${_e.tabs}>
          ${yt.map(({path:o,label:n})=>a`<a href="/brain/${o}" aria-current=${o===s.path?"page":d}
                >${n}</a
              >`)}
        </nav>
      </header>
      <main tabindex="-1" aria-label=${s.label} @brain-toast=${this.focusToast}>
        <div class="stack">
          <h2 class="unseen-text">${s.label}</h2>
          ${rt(t)} ${s.render(t)}
        </div>
        <brain-toaster .hass=${t}></brain-toaster>
      </main>
    `}updated(t){t.has("route")&&this.renderRoot.querySelector("[aria-current]")?.scrollIntoView({block:"nearest"})}focusToast(){this.renderRoot.querySelector("brain-toaster")?.focusNewest()}};fe.styles=[E,x`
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
        padding: 2px 24px 0;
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
    `],m([y({type:Boolean})],fe.prototype,"narrow",2),m([y({attribute:!1})],fe.prototype,"route",2),fe=m([g("brain-panel")],fe)});function As(r){(window.customCards??=[]).push({...r,preview:!0})}var Es=c(()=>{"use strict"});function Jt(r){for(let[e,t]of Object.entries(r)){if(ai.includes(e)||t===void 0)continue;if(!Object.hasOwn(vt,e))throw new Error(N.unknownOption(e,Object.keys(vt)));let{accepts:s,expected:i}=vt[e];if(!s(t))throw new Error(N.badOption(e,i))}}var Ss,vt,ai,ks,Rs=c(()=>{"use strict";B();Ss={expected:N.flag,accepts:r=>typeof r=="boolean",selector:{boolean:{}}},vt={title:{expected:N.text,accepts:r=>typeof r=="string",selector:{text:{}}},max_proposals:{expected:N.count,accepts:r=>Number.isInteger(r)&&Number(r)>=1,selector:{number:{min:1,mode:"box"}}},hide_when_empty:Ss,compact:Ss},ai=["type","grid_options","layout_options","view_layout","visibility","disabled","card_mod","uix"];ks={schema:Object.entries(vt).map(([r,{selector:e}])=>({name:r,selector:e})),computeLabel:({name:r})=>N.options[r],assertConfig:Jt}});var Ms,Cs,li,pi,ge,Hs=c(()=>{"use strict";T();k();Es();le();U();Ht();Te();D();Bt();we();ce();Rs();B();Zt();Ms="brain-proposals-card",Cs=2,li=9,pi=5,ge=class extends S{constructor(){super(...arguments);this.preview=!1;this.config={};this.connectedWhileHidden=!0;this.board=new V(this,Ae);this.toasts=new $e(this)}static getConfigForm(){return ks}static getStubConfig(){return{title:f.name}}setConfig(t){Jt(t),this.config=t}getCardSize(){let s=(this.board.data?.proposals.slice(0,this.config.max_proposals).length??0)*(this.config.compact?pi:li);return Cs+Math.max(s,Cs)}getGridOptions(){return{columns:12,min_columns:9,rows:"auto"}}render(){let{title:t,compact:s,max_proposals:i}=this.config;return a`<ha-card tabindex="-1" @brain-toast=${this.focusToast}>
      ${t?a`<h2>${t}</h2>`:d} ${rt(this.hass)}
      <brain-proposal-list
        embedded
        .hass=${this.hass}
        .board=${this.board.state}
        .compact=${s??!1}
        .limit=${i}
        @brain-retry=${()=>this.board.refresh()}
      ></brain-proposal-list>
      <brain-toaster .hass=${this.hass}></brain-toaster>
    </ha-card>`}updated(){let t=!!this.config.hide_when_empty&&!this.preview&&this.isEmpty;t!==this.hidden&&(this.hidden=t,P(this,"card-visibility-changed",{value:!t}))}get isEmpty(){let{state:t,data:s}=this.board;return!(["failed","waiting"].includes(t.is)||s?.status.phase==="unloaded")&&!s?.proposals.length&&!this.toasts.all.length}async focusToast(){await this.updateComplete,await this.renderRoot.querySelector("brain-toaster")?.focusNewest()}};ge.styles=[E,x`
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
    `],m([y({type:Boolean})],ge.prototype,"preview",2),m([Y()],ge.prototype,"config",2),ge=m([g(Ms)],ge);As({type:Ms,name:N.name,description:N.description})});var di={};var Os=c(()=>{"use strict";Ts();Hs()});customElements.whenDefined("home-assistant").then(async()=>{customElements.get("brain-panel")||await Promise.resolve().then(()=>(Os(),di))});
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
  (**
   * @license
   * Copyright 2020 Google LLC
   * SPDX-License-Identifier: BSD-3-Clause
   *)
*/
