var Xo=Object.defineProperty;var Qo=Object.getOwnPropertyDescriptor;var h=(s,t,e)=>()=>{if(e)throw e[0];try{return s&&(t=s(s=0)),t}catch(r){throw e=[r],r}};var c=(s,t,e,r)=>{for(var i=r>1?void 0:r?Qo(t,e):t,n=s.length-1,o;n>=0;n--)(o=s[n])&&(i=(r?o(t,e,i):o(i))||i);return r&&i&&Xo(t,e,i),i};var Jt,Xt,ns,oi,Ct,ai,y,li,os,as=h(()=>{Jt=globalThis,Xt=Jt.ShadowRoot&&(Jt.ShadyCSS===void 0||Jt.ShadyCSS.nativeShadow)&&"adoptedStyleSheets"in Document.prototype&&"replace"in CSSStyleSheet.prototype,ns=Symbol(),oi=new WeakMap,Ct=class{constructor(t,e,r){if(this._$cssResult$=!0,r!==ns)throw Error("CSSResult is not constructable. Use `unsafeCSS` or `css` instead.");this.cssText=t,this.t=e}get styleSheet(){let t=this.o,e=this.t;if(Xt&&t===void 0){let r=e!==void 0&&e.length===1;r&&(t=oi.get(e)),t===void 0&&((this.o=t=new CSSStyleSheet).replaceSync(this.cssText),r&&oi.set(e,t))}return t}toString(){return this.cssText}},ai=s=>new Ct(typeof s=="string"?s:s+"",void 0,ns),y=(s,...t)=>{let e=s.length===1?s[0]:t.reduce((r,i,n)=>r+(o=>{if(o._$cssResult$===!0)return o.cssText;if(typeof o=="number")return o;throw Error("Value passed to 'css' function must be a 'css' function result: "+o+". Use 'unsafeCSS' to pass non-literal values, but take care to ensure page security.")})(i)+s[n+1],s[0]);return new Ct(e,s,ns)},li=(s,t)=>{if(Xt)s.adoptedStyleSheets=t.map(e=>e instanceof CSSStyleSheet?e:e.styleSheet);else for(let e of t){let r=document.createElement("style"),i=Jt.litNonce;i!==void 0&&r.setAttribute("nonce",i),r.textContent=e.cssText,s.appendChild(r)}},os=Xt?s=>s:s=>s instanceof CSSStyleSheet?(t=>{let e="";for(let r of t.cssRules)e+=r.cssText;return ai(e)})(s):s});var ea,ta,ra,sa,ia,na,Qt,di,oa,aa,Mt,Pt,er,pi,be,Ot=h(()=>{as();as();({is:ea,defineProperty:ta,getOwnPropertyDescriptor:ra,getOwnPropertyNames:sa,getOwnPropertySymbols:ia,getPrototypeOf:na}=Object),Qt=globalThis,di=Qt.trustedTypes,oa=di?di.emptyScript:"",aa=Qt.reactiveElementPolyfillSupport,Mt=(s,t)=>s,Pt={toAttribute(s,t){switch(t){case Boolean:s=s?oa:null;break;case Object:case Array:s=s==null?s:JSON.stringify(s)}return s},fromAttribute(s,t){let e=s;switch(t){case Boolean:e=s!==null;break;case Number:e=s===null?null:Number(s);break;case Object:case Array:try{e=JSON.parse(s)}catch{e=null}}return e}},er=(s,t)=>!ea(s,t),pi={attribute:!0,type:String,converter:Pt,reflect:!1,useDefault:!1,hasChanged:er};Symbol.metadata??=Symbol("metadata"),Qt.litPropertyMetadata??=new WeakMap;be=class extends HTMLElement{static addInitializer(t){this._$Ei(),(this.l??=[]).push(t)}static get observedAttributes(){return this.finalize(),this._$Eh&&[...this._$Eh.keys()]}static createProperty(t,e=pi){if(e.state&&(e.attribute=!1),this._$Ei(),this.prototype.hasOwnProperty(t)&&((e=Object.create(e)).wrapped=!0),this.elementProperties.set(t,e),!e.noAccessor){let r=Symbol(),i=this.getPropertyDescriptor(t,r,e);i!==void 0&&ta(this.prototype,t,i)}}static getPropertyDescriptor(t,e,r){let{get:i,set:n}=ra(this.prototype,t)??{get(){return this[e]},set(o){this[e]=o}};return{get:i,set(o){let l=i?.call(this);n?.call(this,o),this.requestUpdate(t,l,r)},configurable:!0,enumerable:!0}}static getPropertyOptions(t){return this.elementProperties.get(t)??pi}static _$Ei(){if(this.hasOwnProperty(Mt("elementProperties")))return;let t=na(this);t.finalize(),t.l!==void 0&&(this.l=[...t.l]),this.elementProperties=new Map(t.elementProperties)}static finalize(){if(this.hasOwnProperty(Mt("finalized")))return;if(this.finalized=!0,this._$Ei(),this.hasOwnProperty(Mt("properties"))){let e=this.properties,r=[...sa(e),...ia(e)];for(let i of r)this.createProperty(i,e[i])}let t=this[Symbol.metadata];if(t!==null){let e=litPropertyMetadata.get(t);if(e!==void 0)for(let[r,i]of e)this.elementProperties.set(r,i)}this._$Eh=new Map;for(let[e,r]of this.elementProperties){let i=this._$Eu(e,r);i!==void 0&&this._$Eh.set(i,e)}this.elementStyles=this.finalizeStyles(this.styles)}static finalizeStyles(t){let e=[];if(Array.isArray(t)){let r=new Set(t.flat(1/0).reverse());for(let i of r)e.unshift(os(i))}else t!==void 0&&e.push(os(t));return e}static _$Eu(t,e){let r=e.attribute;return r===!1?void 0:typeof r=="string"?r:typeof t=="string"?t.toLowerCase():void 0}constructor(){super(),this._$Ep=void 0,this.isUpdatePending=!1,this.hasUpdated=!1,this._$Em=null,this._$Ev()}_$Ev(){this._$ES=new Promise(t=>this.enableUpdating=t),this._$AL=new Map,this._$E_(),this.requestUpdate(),this.constructor.l?.forEach(t=>t(this))}addController(t){(this._$EO??=new Set).add(t),this.renderRoot!==void 0&&this.isConnected&&t.hostConnected?.()}removeController(t){this._$EO?.delete(t)}_$E_(){let t=new Map,e=this.constructor.elementProperties;for(let r of e.keys())this.hasOwnProperty(r)&&(t.set(r,this[r]),delete this[r]);t.size>0&&(this._$Ep=t)}createRenderRoot(){let t=this.shadowRoot??this.attachShadow(this.constructor.shadowRootOptions);return li(t,this.constructor.elementStyles),t}connectedCallback(){this.renderRoot??=this.createRenderRoot(),this.enableUpdating(!0),this._$EO?.forEach(t=>t.hostConnected?.())}enableUpdating(t){}disconnectedCallback(){this._$EO?.forEach(t=>t.hostDisconnected?.())}attributeChangedCallback(t,e,r){this._$AK(t,r)}_$ET(t,e){let r=this.constructor.elementProperties.get(t),i=this.constructor._$Eu(t,r);if(i!==void 0&&r.reflect===!0){let n=(r.converter?.toAttribute!==void 0?r.converter:Pt).toAttribute(e,r.type);this._$Em=t,n==null?this.removeAttribute(i):this.setAttribute(i,n),this._$Em=null}}_$AK(t,e){let r=this.constructor,i=r._$Eh.get(t);if(i!==void 0&&this._$Em!==i){let n=r.getPropertyOptions(i),o=typeof n.converter=="function"?{fromAttribute:n.converter}:n.converter?.fromAttribute!==void 0?n.converter:Pt;this._$Em=i;let l=o.fromAttribute(e,n.type);this[i]=l??this._$Ej?.get(i)??l,this._$Em=null}}requestUpdate(t,e,r,i=!1,n){if(t!==void 0){let o=this.constructor;if(i===!1&&(n=this[t]),r??=o.getPropertyOptions(t),!((r.hasChanged??er)(n,e)||r.useDefault&&r.reflect&&n===this._$Ej?.get(t)&&!this.hasAttribute(o._$Eu(t,r))))return;this.C(t,e,r)}this.isUpdatePending===!1&&(this._$ES=this._$EP())}C(t,e,{useDefault:r,reflect:i,wrapped:n},o){r&&!(this._$Ej??=new Map).has(t)&&(this._$Ej.set(t,o??e??this[t]),n!==!0||o!==void 0)||(this._$AL.has(t)||(this.hasUpdated||r||(e=void 0),this._$AL.set(t,e)),i===!0&&this._$Em!==t&&(this._$Eq??=new Set).add(t))}async _$EP(){this.isUpdatePending=!0;try{await this._$ES}catch(e){Promise.reject(e)}let t=this.scheduleUpdate();return t!=null&&await t,!this.isUpdatePending}scheduleUpdate(){return this.performUpdate()}performUpdate(){if(!this.isUpdatePending)return;if(!this.hasUpdated){if(this.renderRoot??=this.createRenderRoot(),this._$Ep){for(let[i,n]of this._$Ep)this[i]=n;this._$Ep=void 0}let r=this.constructor.elementProperties;if(r.size>0)for(let[i,n]of r){let{wrapped:o}=n,l=this[i];o!==!0||this._$AL.has(i)||l===void 0||this.C(i,void 0,n,l)}}let t=!1,e=this._$AL;try{t=this.shouldUpdate(e),t?(this.willUpdate(e),this._$EO?.forEach(r=>r.hostUpdate?.()),this.update(e)):this._$EM()}catch(r){throw t=!1,this._$EM(),r}t&&this._$AE(e)}willUpdate(t){}_$AE(t){this._$EO?.forEach(e=>e.hostUpdated?.()),this.hasUpdated||(this.hasUpdated=!0,this.firstUpdated(t)),this.updated(t)}_$EM(){this._$AL=new Map,this.isUpdatePending=!1}get updateComplete(){return this.getUpdateComplete()}getUpdateComplete(){return this._$ES}shouldUpdate(t){return!0}update(t){this._$Eq&&=this._$Eq.forEach(e=>this._$ET(e,this[e])),this._$EM()}updated(t){}firstUpdated(t){}};be.elementStyles=[],be.shadowRootOptions={mode:"open"},be[Mt("elementProperties")]=new Map,be[Mt("finalized")]=new Map,aa?.({ReactiveElement:be}),(Qt.reactiveElementVersions??=[]).push("2.1.2")});function xi(s,t){if(!ms(s)||!s.hasOwnProperty("raw"))throw Error("invalid template strings array");return mi!==void 0?mi.createHTML(t):t}function Ge(s,t,e=s,r){if(t===J)return t;let i=r!==void 0?e._$Co?.[r]:e._$Cl,n=It(t)?void 0:t._$litDirective$;return i?.constructor!==n&&(i?._$AO?.(!1),n===void 0?i=void 0:(i=new n(s),i._$AT(s,e,r)),r!==void 0?(e._$Co??=[])[r]=i:e._$Cl=i),i!==void 0&&(t=Ge(s,i._$AS(s,t.values),i,r)),t}var ds,ci,tr,mi,ps,ye,cs,la,We,Ht,It,ms,yi,ls,Dt,hi,ui,Fe,fi,gi,vi,hs,a,ve,$i,J,p,bi,je,wi,Bt,rr,mt,Ye,sr,ir,nr,or,ki,da,Ti,$e=h(()=>{ds=globalThis,ci=s=>s,tr=ds.trustedTypes,mi=tr?tr.createPolicy("lit-html",{createHTML:s=>s}):void 0,ps="$lit$",ye=`lit$${Math.random().toFixed(9).slice(2)}$`,cs="?"+ye,la=`<${cs}>`,We=document,Ht=()=>We.createComment(""),It=s=>s===null||typeof s!="object"&&typeof s!="function",ms=Array.isArray,yi=s=>ms(s)||typeof s?.[Symbol.iterator]=="function",ls=`[ 	
\f\r]`,Dt=/<(?:(!--|\/[^a-zA-Z])|(\/?[a-zA-Z][^>\s]*)|(\/?$))/g,hi=/-->/g,ui=/>/g,Fe=RegExp(`>|${ls}(?:([^\\s"'>=/]+)(${ls}*=${ls}*(?:[^ 	
\f\r"'\`<>=]|("|')|))|$)`,"g"),fi=/'/g,gi=/"/g,vi=/^(?:script|style|textarea|title)$/i,hs=s=>(t,...e)=>({_$litType$:s,strings:t,values:e}),a=hs(1),ve=hs(2),$i=hs(3),J=Symbol.for("lit-noChange"),p=Symbol.for("lit-nothing"),bi=new WeakMap,je=We.createTreeWalker(We,129);wi=(s,t)=>{let e=s.length-1,r=[],i,n=t===2?"<svg>":t===3?"<math>":"",o=Dt;for(let l=0;l<e;l++){let d=s[l],m,g,f=-1,S=0;for(;S<d.length&&(o.lastIndex=S,g=o.exec(d),g!==null);)S=o.lastIndex,o===Dt?g[1]==="!--"?o=hi:g[1]!==void 0?o=ui:g[2]!==void 0?(vi.test(g[2])&&(i=RegExp("</"+g[2],"g")),o=Fe):g[3]!==void 0&&(o=Fe):o===Fe?g[0]===">"?(o=i??Dt,f=-1):g[1]===void 0?f=-2:(f=o.lastIndex-g[2].length,m=g[1],o=g[3]===void 0?Fe:g[3]==='"'?gi:fi):o===gi||o===fi?o=Fe:o===hi||o===ui?o=Dt:(o=Fe,i=void 0);let C=o===Fe&&s[l+1].startsWith("/>")?" ":"";n+=o===Dt?d+la:f>=0?(r.push(m),d.slice(0,f)+ps+d.slice(f)+ye+C):d+ye+(f===-2?l:C)}return[xi(s,n+(s[e]||"<?>")+(t===2?"</svg>":t===3?"</math>":"")),r]},Bt=class s{constructor({strings:t,_$litType$:e},r){let i;this.parts=[];let n=0,o=0,l=t.length-1,d=this.parts,[m,g]=wi(t,e);if(this.el=s.createElement(m,r),je.currentNode=this.el.content,e===2||e===3){let f=this.el.content.firstChild;f.replaceWith(...f.childNodes)}for(;(i=je.nextNode())!==null&&d.length<l;){if(i.nodeType===1){if(i.hasAttributes())for(let f of i.getAttributeNames())if(f.endsWith(ps)){let S=g[o++],C=i.getAttribute(f).split(ye),O=/([.?@])?(.*)/.exec(S);d.push({type:1,index:n,name:O[2],strings:C,ctor:O[1]==="."?sr:O[1]==="?"?ir:O[1]==="@"?nr:Ye}),i.removeAttribute(f)}else f.startsWith(ye)&&(d.push({type:6,index:n}),i.removeAttribute(f));if(vi.test(i.tagName)){let f=i.textContent.split(ye),S=f.length-1;if(S>0){i.textContent=tr?tr.emptyScript:"";for(let C=0;C<S;C++)i.append(f[C],Ht()),je.nextNode(),d.push({type:2,index:++n});i.append(f[S],Ht())}}}else if(i.nodeType===8)if(i.data===cs)d.push({type:2,index:n});else{let f=-1;for(;(f=i.data.indexOf(ye,f+1))!==-1;)d.push({type:7,index:n}),f+=ye.length-1}n++}}static createElement(t,e){let r=We.createElement("template");return r.innerHTML=t,r}};rr=class{constructor(t,e){this._$AV=[],this._$AN=void 0,this._$AD=t,this._$AM=e}get parentNode(){return this._$AM.parentNode}get _$AU(){return this._$AM._$AU}u(t){let{el:{content:e},parts:r}=this._$AD,i=(t?.creationScope??We).importNode(e,!0);je.currentNode=i;let n=je.nextNode(),o=0,l=0,d=r[0];for(;d!==void 0;){if(o===d.index){let m;d.type===2?m=new mt(n,n.nextSibling,this,t):d.type===1?m=new d.ctor(n,d.name,d.strings,this,t):d.type===6&&(m=new or(n,this,t)),this._$AV.push(m),d=r[++l]}o!==d?.index&&(n=je.nextNode(),o++)}return je.currentNode=We,i}p(t){let e=0;for(let r of this._$AV)r!==void 0&&(r.strings!==void 0?(r._$AI(t,r,e),e+=r.strings.length-2):r._$AI(t[e])),e++}},mt=class s{get _$AU(){return this._$AM?._$AU??this._$Cv}constructor(t,e,r,i){this.type=2,this._$AH=p,this._$AN=void 0,this._$AA=t,this._$AB=e,this._$AM=r,this.options=i,this._$Cv=i?.isConnected??!0}get parentNode(){let t=this._$AA.parentNode,e=this._$AM;return e!==void 0&&t?.nodeType===11&&(t=e.parentNode),t}get startNode(){return this._$AA}get endNode(){return this._$AB}_$AI(t,e=this){t=Ge(this,t,e),It(t)?t===p||t==null||t===""?(this._$AH!==p&&this._$AR(),this._$AH=p):t!==this._$AH&&t!==J&&this._(t):t._$litType$!==void 0?this.$(t):t.nodeType!==void 0?this.T(t):yi(t)?this.k(t):this._(t)}O(t){return this._$AA.parentNode.insertBefore(t,this._$AB)}T(t){this._$AH!==t&&(this._$AR(),this._$AH=this.O(t))}_(t){this._$AH!==p&&It(this._$AH)?this._$AA.nextSibling.data=t:this.T(We.createTextNode(t)),this._$AH=t}$(t){let{values:e,_$litType$:r}=t,i=typeof r=="number"?this._$AC(t):(r.el===void 0&&(r.el=Bt.createElement(xi(r.h,r.h[0]),this.options)),r);if(this._$AH?._$AD===i)this._$AH.p(e);else{let n=new rr(i,this),o=n.u(this.options);n.p(e),this.T(o),this._$AH=n}}_$AC(t){let e=bi.get(t.strings);return e===void 0&&bi.set(t.strings,e=new Bt(t)),e}k(t){ms(this._$AH)||(this._$AH=[],this._$AR());let e=this._$AH,r,i=0;for(let n of t)i===e.length?e.push(r=new s(this.O(Ht()),this.O(Ht()),this,this.options)):r=e[i],r._$AI(n),i++;i<e.length&&(this._$AR(r&&r._$AB.nextSibling,i),e.length=i)}_$AR(t=this._$AA.nextSibling,e){for(this._$AP?.(!1,!0,e);t!==this._$AB;){let r=ci(t).nextSibling;ci(t).remove(),t=r}}setConnected(t){this._$AM===void 0&&(this._$Cv=t,this._$AP?.(t))}},Ye=class{get tagName(){return this.element.tagName}get _$AU(){return this._$AM._$AU}constructor(t,e,r,i,n){this.type=1,this._$AH=p,this._$AN=void 0,this.element=t,this.name=e,this._$AM=i,this.options=n,r.length>2||r[0]!==""||r[1]!==""?(this._$AH=Array(r.length-1).fill(new String),this.strings=r):this._$AH=p}_$AI(t,e=this,r,i){let n=this.strings,o=!1;if(n===void 0)t=Ge(this,t,e,0),o=!It(t)||t!==this._$AH&&t!==J,o&&(this._$AH=t);else{let l=t,d,m;for(t=n[0],d=0;d<n.length-1;d++)m=Ge(this,l[r+d],e,d),m===J&&(m=this._$AH[d]),o||=!It(m)||m!==this._$AH[d],m===p?t=p:t!==p&&(t+=(m??"")+n[d+1]),this._$AH[d]=m}o&&!i&&this.j(t)}j(t){t===p?this.element.removeAttribute(this.name):this.element.setAttribute(this.name,t??"")}},sr=class extends Ye{constructor(){super(...arguments),this.type=3}j(t){this.element[this.name]=t===p?void 0:t}},ir=class extends Ye{constructor(){super(...arguments),this.type=4}j(t){this.element.toggleAttribute(this.name,!!t&&t!==p)}},nr=class extends Ye{constructor(t,e,r,i,n){super(t,e,r,i,n),this.type=5}_$AI(t,e=this){if((t=Ge(this,t,e,0)??p)===J)return;let r=this._$AH,i=t===p&&r!==p||t.capture!==r.capture||t.once!==r.once||t.passive!==r.passive,n=t!==p&&(r===p||i);i&&this.element.removeEventListener(this.name,this,r),n&&this.element.addEventListener(this.name,this,t),this._$AH=t}handleEvent(t){typeof this._$AH=="function"?this._$AH.call(this.options?.host??this.element,t):this._$AH.handleEvent(t)}},or=class{constructor(t,e,r){this.element=t,this.type=6,this._$AN=void 0,this._$AM=e,this.options=r}get _$AU(){return this._$AM._$AU}_$AI(t){Ge(this,t)}},ki={M:ps,P:ye,A:cs,C:1,L:wi,R:rr,D:yi,V:Ge,I:mt,H:Ye,N:ir,U:nr,B:sr,F:or},da=ds.litHtmlPolyfillSupport;da?.(Bt,mt),(ds.litHtmlVersions??=[]).push("3.3.3");Ti=(s,t,e)=>{let r=e?.renderBefore??t,i=r._$litPart$;if(i===void 0){let n=e?.renderBefore??null;r._$litPart$=i=new mt(t.insertBefore(Ht(),n),n,void 0,e??{})}return i._$AI(s),i}});var us,Y,pa,_i=h(()=>{Ot();Ot();$e();$e();us=globalThis,Y=class extends be{constructor(){super(...arguments),this.renderOptions={host:this},this._$Do=void 0}createRenderRoot(){let t=super.createRenderRoot();return this.renderOptions.renderBefore??=t.firstChild,t}update(t){let e=this.render();this.hasUpdated||(this.renderOptions.isConnected=this.isConnected),super.update(t),this._$Do=Ti(e,this.renderRoot,this.renderOptions)}connectedCallback(){super.connectedCallback(),this._$Do?.setConnected(!0)}disconnectedCallback(){super.disconnectedCallback(),this._$Do?.setConnected(!1)}render(){return J}};Y._$litElement$=!0,Y.finalized=!0,us.litElementHydrateSupport?.({LitElement:Y});pa=us.litElementPolyfillSupport;pa?.({LitElement:Y});(us.litElementVersions??=[]).push("4.2.2")});var Ri=h(()=>{});var w=h(()=>{Ot();$e();_i();Ri()});var u,Ei=h(()=>{u=s=>(t,e)=>{e!==void 0?e.addInitializer(()=>{customElements.define(s,t)}):customElements.define(s,t)}});function b(s){return(t,e)=>typeof e=="object"?ma(s,t,e):((r,i,n)=>{let o=i.hasOwnProperty(n);return i.constructor.createProperty(n,r),o?Object.getOwnPropertyDescriptor(i,n):void 0})(s,t,e)}var ca,ma,fs=h(()=>{Ot();ca={attribute:!0,type:String,converter:Pt,reflect:!1,hasChanged:er},ma=(s=ca,t,e)=>{let{kind:r,metadata:i}=e,n=globalThis.litPropertyMetadata.get(i);if(n===void 0&&globalThis.litPropertyMetadata.set(i,n=new Map),r==="setter"&&((s=Object.create(s)).wrapped=!0),n.set(e.name,s),r==="accessor"){let{name:o}=e;return{set(l){let d=t.get.call(this);t.set.call(this,l),this.requestUpdate(o,d,s,!0,l)},init(l){return l!==void 0&&this.C(o,void 0,s,l),l}}}if(r==="setter"){let{name:o}=e;return function(l){let d=this[o];t.call(this,l),this.requestUpdate(o,d,s,!0,l)}}throw Error("Unsupported decorator location: "+r)}});function M(s){return b({...s,state:!0,attribute:!1})}var Si=h(()=>{fs();});var Ai=h(()=>{});var Ke,ht=h(()=>{Ke=(s,t,e)=>(e.configurable=!0,e.enumerable=!0,Reflect.decorate&&typeof t!="object"&&Object.defineProperty(s,t,e),e)});function ar(s,t){return(e,r,i)=>{let n=o=>o.renderRoot?.querySelector(s)??null;if(t){let{get:o,set:l}=typeof r=="object"?e:i??(()=>{let d=Symbol();return{get(){return this[d]},set(m){this[d]=m}}})();return Ke(e,r,{get(){let d=o.call(this);return d===void 0&&(d=n(this),(d!==null||this.hasUpdated)&&l.call(this,d)),d}})}return Ke(e,r,{get(){return n(this)}})}}var Ci=h(()=>{ht();});var Mi=h(()=>{ht();});var Pi=h(()=>{ht();});var Oi=h(()=>{ht();});var Di=h(()=>{ht();});var E=h(()=>{Ei();fs();Si();Ai();Ci();Mi();Pi();Oi();Di()});function lr(s){(window.customCards??=[]).push({...s,preview:!0})}var gs=h(()=>{"use strict"});function Hi(s,t){return ha.some(e=>s?.[e]!==t?.[e])}function B(s,t,e){s.dispatchEvent(new CustomEvent(t,{detail:e,bubbles:!0,composed:!0}))}var ha,re=h(()=>{"use strict";ha=["connection","config","locale","user","panels","dockedSidebar","kioskMode"]});function V(s,t,e=`${t}s`){return`${s} ${s===1?t:e}`}var x,xe,L=h(()=>{"use strict";x={loading:"Loading\u2026",waiting:"Waiting for brAIn",waitingDetail:"This fills in by itself once brAIn is running. If it does not, check brAIn under Settings, Devices & services.",adminOnly:"Only administrators can see this",adminOnlyDetail:"brAIn shows who does what at home, and can change automations.",failed:"brAIn could not load this",retry:"Try again",noAnswer:"Home Assistant did not answer. Check the connection, then try again.",copy:"Copy",copied:"Copied",copyByHand:"Selected. Copy it with your keyboard or menu.",dismiss:"Dismiss",undo:"Undo",earlier:s=>`${s} earlier`,cancel:"Cancel",starting:"Waiting for Home Assistant to start",reading:"Reading your history",unloaded:"brAIn is not running",unloadedDetail:"Check brAIn under Settings, Devices & services.",lookAgain:"Look again",lastLooked:s=>`Last looked ${s}`,more:s=>`${s} more in brAIn`,ago:s=>`${s} ago`,justNow:"just now",updated:"brAIn has been updated.",reload:"Reload the page",gaps:s=>`Times brAIn could not see (${s})`,gap:(s,t)=>`${s} to ${t}`,all:"All",pages:"Pages",newer:"Newer",older:"Older",range:(s,t,e)=>`${s} to ${t} of ${e}`},xe={title:"Title",hideWhenEmpty:"Hide when there is nothing to answer",unknown:(s,t)=>`Unknown option "${s}". The options are: ${t.join(", ")}.`,bad:(s,t)=>`The option "${s}" must be ${t}.`,text:"text",flag:"true or false",count:"a whole number, 1 or more",oneOf:s=>`one of ${s.join(", ")}`}});function Bi(s){let t=Date.now()-Date.parse(s),e=ga.find(([,r])=>t>=r);return e?x.ago(V(Math.floor(t/e[1]),e[0])):x.justNow}function Ut(s,t){return new Date(Date.parse(s)+t*Ee).toISOString().slice(0,10)}function ys(s,t){let e=JSON.stringify([s,t]),r=Ii.get(e)??new Intl.DateTimeFormat(s,t);return Ii.set(e,r),r}var ua,bs,fa,Ee,ga,Ii,dr,ut=h(()=>{"use strict";L();ua={hour:"numeric"},bs={day:"numeric",month:"short"},fa={year:"numeric",month:"2-digit",day:"2-digit",hour:"2-digit",minute:"2-digit",hourCycle:"h23"},Ee=864e5,ga=[["day",Ee],["hour",36e5],["minute",6e4]];Ii=new Map,dr=class{constructor(t){this.hass=t}number(t){return t.toLocaleString(this.hass.locale.language)}percent(t){return t.toLocaleString(this.hass.locale.language,{style:"percent"})}time(t,e){return this.format(new Date(t),{...this.clockStyle,second:e})}dateTime(t){return this.format(new Date(t),{...bs,...this.clockStyle})}day(t,e){return this.format(new Date(`${t}T00:00Z`),{...bs,weekday:e,timeZone:"UTC"})}date(t){return this.format(new Date(`${t}T00:00Z`),{...bs,year:"numeric",timeZone:"UTC"})}clock(t,e=0){let r=new Date(Date.parse(`2000-01-01T${t}Z`)+e*6e4);return this.format(r,{...this.clockStyle,timeZone:"UTC"})}place(t){let e=ys("en",{...fa,timeZone:this.hass.config.time_zone}),{year:r,month:i,day:n,hour:o,minute:l}=Object.fromEntries(e.formatToParts(new Date(t)).map(({type:d,value:m})=>[d,m]));return{date:`${r}-${i}-${n}`,minute:Number(o)*60+Number(l)}}get clockStyle(){let{language:t,time_format:e}=this.hass.locale,r=ys(e==="system"?void 0:t,ua);return e==="12"||e!=="24"&&r.resolvedOptions().hour12?{hour:"numeric",minute:"2-digit",hourCycle:"h12"}:{hour:"2-digit",minute:"2-digit",hourCycle:"h23"}}format(t,e){let{locale:r,config:i}=this.hass;return ys(r.language,{timeZone:i.time_zone,...e}).format(t)}}});var R,N=h(()=>{"use strict";w();E();re();ut();R=class extends Y{get formats(){return new dr(this.hass)}shouldUpdate(){return this.hass!==void 0}async focusOn(t){await this.updateComplete,this.renderRoot.querySelector(t)?.focus()}};c([b({attribute:!1,hasChanged:Hi})],R.prototype,"hass",2)});function _({label:s,press:t,look:e,name:r,id:i,busy:n,disabled:o}){let l=!n&&!o;return a`<button
    type="button"
    id=${i??p}
    class="button ${e??"plain"}"
    aria-label=${r??p}
    aria-disabled=${!l}
    @click=${()=>l&&t()}
  >
    ${n?a`<span class="spinner"></span>`:p}${s}
  </button>`}function Ze(s,t,e,r=!1){return a`<button
    type="button"
    class="button icon"
    aria-label=${t}
    aria-disabled=${r}
    @click=${()=>r||e()}
  >
    <ha-icon .icon=${s}></ha-icon>
  </button>`}function z(s,t){return a`<span class="pill ${t??""}">${s}</span>`}function j(s,t,e=!1){return a`<details ?open=${e}>
    <summary><ha-icon icon="mdi:chevron-right"></ha-icon>${s}</summary>
    ${t}
  </details>`}function ft(s){return a`<dl class="figures">
    ${s.map(([t,e])=>a`<div>
          <dt class="secondary small">${t}</dt>
          <dd>${e}</dd>
        </div>`)}
  </dl>`}function pr(s,t){let e=Math.round(Math.min(Math.max(t,0),1)*100);return a`<div class="progress" role="progressbar" aria-label=${s} aria-valuenow=${e}>
    <div style="width: ${e}%"></div>
  </div>`}var Ui,P=h(()=>{"use strict";w();Ui=y`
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
`});function cr(s){let t=s.panels.brain?.config?._panel_custom?.module_url;return!t||import.meta.url.endsWith(t)?p:a`<div class="alert" role="status">
    <ha-icon icon="mdi:update"></ha-icon><span>${x.updated}</span>
    ${_({label:x.reload,press:()=>location.reload()})}
  </div>`}var vs=h(()=>{"use strict";w();P();L()});var ba,k,D=h(()=>{"use strict";w();P();ba=y`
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
`,k=[ba,Ui]});var oe,gt,Se,mr=h(()=>{oe={ATTRIBUTE:1,CHILD:2,PROPERTY:3,BOOLEAN_ATTRIBUTE:4,EVENT:5,ELEMENT:6},gt=s=>(...t)=>({_$litDirective$:s,values:t}),Se=class{constructor(t){}get _$AU(){return this._$AM._$AU}_$AT(t,e,r){this._$Ct=t,this._$AM=e,this._$Ci=r}_$AS(t,e){return this.update(t,e)}update(t,e){return this.render(...e)}}});var ya,Li,zi,Ni,bt,Ae,va,hr,qi,ur,$s=h(()=>{$e();({I:ya}=ki),Li=s=>s,zi=s=>s.strings===void 0,Ni=()=>document.createComment(""),bt=(s,t,e)=>{let r=s._$AA.parentNode,i=t===void 0?s._$AB:t._$AA;if(e===void 0){let n=r.insertBefore(Ni(),i),o=r.insertBefore(Ni(),i);e=new ya(n,o,s,s.options)}else{let n=e._$AB.nextSibling,o=e._$AM,l=o!==s;if(l){let d;e._$AQ?.(s),e._$AM=s,e._$AP!==void 0&&(d=s._$AU)!==o._$AU&&e._$AP(d)}if(n!==i||l){let d=e._$AA;for(;d!==n;){let m=Li(d).nextSibling;Li(r).insertBefore(d,i),d=m}}}return e},Ae=(s,t,e=s)=>(s._$AI(t,e),s),va={},hr=(s,t=va)=>s._$AH=t,qi=s=>s._$AH,ur=s=>{s._$AR(),s._$AA.remove()}});var Fi,ae,ji=h(()=>{$e();mr();$s();Fi=(s,t,e)=>{let r=new Map;for(let i=t;i<=e;i++)r.set(s[i],i);return r},ae=gt(class extends Se{constructor(s){if(super(s),s.type!==oe.CHILD)throw Error("repeat() can only be used in text expressions")}dt(s,t,e){let r;e===void 0?e=t:t!==void 0&&(r=t);let i=[],n=[],o=0;for(let l of s)i[o]=r?r(l,o):o,n[o]=e(l,o),o++;return{values:n,keys:i}}render(s,t,e){return this.dt(s,t,e).values}update(s,[t,e,r]){let i=qi(s),{values:n,keys:o}=this.dt(t,e,r);if(!Array.isArray(i))return this.ut=o,n;let l=this.ut??=[],d=[],m,g,f=0,S=i.length-1,C=0,O=n.length-1;for(;f<=S&&C<=O;)if(i[f]===null)f++;else if(i[S]===null)S--;else if(l[f]===o[C])d[C]=Ae(i[f],n[C]),f++,C++;else if(l[S]===o[O])d[O]=Ae(i[S],n[O]),S--,O--;else if(l[f]===o[O])d[O]=Ae(i[f],n[O]),bt(s,d[O+1],i[f]),f++,O--;else if(l[S]===o[C])d[C]=Ae(i[S],n[C]),bt(s,i[f],i[S]),S--,C++;else if(m===void 0&&(m=Fi(o,C,O),g=Fi(l,f,S)),m.has(l[f]))if(m.has(l[S])){let Z=g.get(o[C]),pt=Z!==void 0?i[Z]:null;if(pt===null){let W=bt(s,i[f]);Ae(W,n[C]),d[C]=W}else d[C]=Ae(pt,n[C]),bt(s,i[f],pt),i[Z]=null;C++}else ur(i[S]),S--;else ur(i[f]),f++;for(;C<=O;){let Z=bt(s,d[O+1]);Ae(Z,n[C]),d[C++]=Z}for(;f<=S;){let Z=i[f++];Z!==null&&ur(Z)}return this.ut=o,hr(s,d),J}})});var Lt=h(()=>{ji()});function fr(s){let{code:t,message:e}=s??{};return typeof t=="string"&&typeof e=="string"?{code:t,message:e}:{code:"connection_lost",message:x.noAnswer}}var xs=h(()=>{"use strict";L()});function we(s,t="mdi:information-outline"){return a`<div class="alert"><ha-icon .icon=${t}></ha-icon><span>${s}</span></div>`}function Ve(s){return a`<div class="alert error" role="alert">
    <ha-icon icon="mdi:alert-circle-outline"></ha-icon><span>${s}</span>
  </div>`}var q,X=h(()=>{"use strict";w();xs();q=class{constructor(t){this.host=t}async run(t,e){if(!this.running){this.running=t,this.failure=void 0,this.host.requestUpdate();try{await e()}catch(r){this.failure={...fr(r),of:t}}finally{this.running=void 0,this.host.requestUpdate()}}}renderFailure(){return this.failure?Ve(this.failure.message):p}}});var me,Nt=h(()=>{"use strict";me=class{constructor(t,e,r){this.host=t;this.rowSelector=e;this.fallback=r;t.addController(this)}hostUpdate(){let t=this.host.shadowRoot?.activeElement;this.held=t?{element:t,place:this.rows.findIndex(e=>e.contains(t))}:void 0}hostUpdated(){if(!this.held||this.host.shadowRoot?.activeElement)return;let{element:t,place:e}=this.held,{rows:r}=this;((t.isConnected?t:r[Math.min(Math.max(e,0),r.length-1)])??this.fallback())?.focus({preventScroll:!0})}get rows(){return[...this.host.renderRoot.querySelectorAll(this.rowSelector)]}}});function ks(s){zt=s;for(let t of ws)t.requestUpdate()}function le(s){ks([...zt.filter(t=>t.undo),s]),window.setTimeout(()=>Ts(s),s.undo?3e5:1e4)}function Ts(s){ks(zt.filter(t=>t!==s))}function yt(s,t,e){ks(zt.filter(({undo:r})=>r?.id!==s)),le({text:t,topic:e})}var zt,ws,Ce,he=h(()=>{"use strict";zt=[],ws=new Set;Ce=class{constructor(t){this.host=t;t.addController(this)}about(t){return zt.filter(e=>!t||e.topic===t)}hostConnected(){ws.add(this.host),this.host.requestUpdate()}hostDisconnected(){ws.delete(this.host)}}});var Je,_s=h(()=>{"use strict";w();E();Lt();X();P();N();Nt();L();D();he();Je=class extends R{constructor(){super();this.unfolded=!1;this.toasts=new Ce(this);this.action=new q(this);new me(this,".toast",()=>this.closest("[tabindex]"))}focusNewest(){return this.focusOn(".toast:last-of-type")}willUpdate(){this.toasts.about(this.topic).length<2&&(this.unfolded=!1)}render(){let e=this.toasts.about(this.topic),r=this.unfolded?[]:e.filter(({undo:i})=>i).slice(0,-1);return a`<div role="status" aria-atomic="false" class=${this.unfolded?"unfolded":""}>
      ${ae(e.filter(i=>!r.includes(i)),i=>i,i=>this.renderToast(i,i.undo?r.length:0))}
    </div>`}renderToast(e,r){let{text:i,undo:n,link:o}=e,{failure:l}=this.action;return a`<div class="toast inline" tabindex="-1" role="group" aria-label=${i}>
      <p>${i}</p>
      <div class="buttons">
        ${n?this.renderUndo(n,e.topic):p}
        ${o?a`<a class="button plain" href=${o.href}>${o.label}</a>`:p}
        ${r?_({label:x.earlier(r),press:()=>this.unfolded=!0}):p}
        ${Ze("mdi:close",x.dismiss,()=>this.dismiss(e))}
      </div>
      ${l&&l.of===n?.id?this.action.renderFailure():p}
    </div>`}renderUndo({id:e,run:r},i){return _({label:x.undo,busy:this.action.running===e,press:()=>this.action.run(e,async()=>yt(e,await r(this.hass),i))})}dismiss(e){(e.undo&&!this.unfolded?this.toasts.about(this.topic).filter(({undo:i})=>i):[e]).forEach(Ts)}};Je.styles=[k,y`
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
    `],c([b()],Je.prototype,"topic",2),c([M()],Je.prototype,"unfolded",2),Je=c([u("brain-toaster")],Je)});var Wi,Me,Rs=h(()=>{"use strict";w();E();re();N();vs();D();_s();he();Wi=2,Me=class extends R{constructor(){super(...arguments);this.preview=!1;this.config={};this.connectedWhileHidden=!0;this.toasts=new Ce(this)}setConfig(e){this.form.assertConfig(e),this.config=e}getCardSize(){let{data:e}=this.board;return Wi+Math.max(e?this.rowsSize(e):0,Wi)}getGridOptions(){return{columns:12,min_columns:9,rows:"auto"}}hasNothingToSay(e){return e.status.phase!=="unloaded"&&!this.rowsSize(e)}render(){let{title:e}=this.config;return a`<ha-card
      tabindex="-1"
      @brain-toast=${this.focusToast}
      @brain-retry=${()=>this.board.refresh()}
    >
      ${e?a`<h2>${e}</h2>`:p} ${cr(this.hass)} ${this.renderList()}
      <brain-toaster .hass=${this.hass} .topic=${this.topic}></brain-toaster>
    </ha-card>`}updated(){let e=!!this.config.hide_when_empty&&!this.preview&&this.isEmpty;e!==this.hidden&&(this.hidden=e,B(this,"card-visibility-changed",{value:!e}))}get isEmpty(){let{state:e,data:r}=this.board;return(r?this.hasNothingToSay(r):!["failed","waiting"].includes(e.is))&&!this.toasts.about(this.topic).length}async focusToast(){await this.updateComplete,await this.renderRoot.querySelector("brain-toaster")?.focusNewest()}static{this.styles=[k,y`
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
    `]}};c([b({type:Boolean})],Me.prototype,"preview",2),c([M()],Me.prototype,"config",2)});function Es(s){return{label:s,expected:xe.flag,accepts:t=>typeof t=="boolean",selector:{boolean:{}}}}function gr(s){return{label:s,expected:xe.count,accepts:t=>Number.isInteger(t)&&Number(t)>=1,selector:{number:{min:1,mode:"box"}}}}function Gi(s,t){let e=Object.entries(t).map(([r,i])=>({value:r,label:i}));return{label:s,expected:xe.oneOf(Object.keys(t)),accepts:r=>typeof r=="string"&&Object.hasOwn(t,r),selector:{select:{mode:"dropdown",options:e}}}}function br(s){let t=new Map(Object.entries({title:$a,...s,hide_when_empty:Es(xe.hideWhenEmpty)}));return{schema:[...t].map(([e,{selector:r}])=>({name:e,selector:r})),computeLabel:({name:e})=>t.get(e)?.label,assertConfig:e=>{for(let[r,i]of Object.entries(e)){if(xa.includes(r)||i===void 0)continue;let n=t.get(r);if(!n)throw new Error(xe.unknown(r,[...t.keys()]));if(!n.accepts(i))throw new Error(xe.bad(r,n.expected))}}}}var $a,xa,Ss=h(()=>{"use strict";L();$a={label:xe.title,expected:xe.text,accepts:s=>typeof s=="string",selector:{text:{}}},xa=["type","grid_options","layout_options","view_layout","visibility","disabled","card_mod","uix"]});function yr(s){return(t,e)=>t.subscribeMessage(e,{type:s},{resubscribe:!1})}function vr(s){return async(t,e)=>e(await t.sendMessagePromise({type:s}))}function Yi(s,t,e){new G(s,r=>t(r,e))}var wa,ka,Ta,G,se=h(()=>{"use strict";xs();wa=["unknown_command","not_loaded","connection_lost"],ka=500,Ta=5e3,G=class{constructor(t,e){this.host=t;this.source=e;this.state={is:"loading"};this.attempt=0;this.forget=()=>{this.unsubscribe=void 0};this.reconnected=()=>{this.forget(),this.refresh()};t.addController(this)}get data(){return this.state.is==="loaded"?this.state.data:void 0}hostConnected(){this.host.requestUpdate()}hostUpdate(){let{hass:t,isConnected:e}=this.host;t?.user&&!t.user.is_admin?this.state={is:"forbidden"}:t?.user&&e&&t.connection!==this.connection&&(this.hostDisconnected(),this.connection=t.connection,this.connection.addEventListener("ready",this.reconnected),this.connection.addEventListener("disconnected",this.forget),this.refresh())}hostDisconnected(){this.stop(),this.connection?.removeEventListener("ready",this.reconnected),this.connection?.removeEventListener("disconnected",this.forget),this.connection=void 0}restart(){return this.show({is:"loading"}),this.refresh()}async refresh(t=ka){if(this.stop(),!this.connection)return;let e=this.attempt;try{let r=await this.source(this.connection,i=>{e===this.attempt&&this.show({is:"loaded",data:i})});e===this.attempt?this.unsubscribe=r??void 0:await r?.()}catch(r){e===this.attempt&&this.fail(r,t)}}fail(t,e){let{code:r,message:i}=fr(t);if(wa.includes(r)){let n=Math.min(e*2,Ta);this.timer=window.setTimeout(()=>{this.refresh(n)},e),this.show({is:"waiting"})}else this.show(r==="unauthorized"?{is:"forbidden"}:{is:"failed",code:r,message:i})}show(t){this.state=t,this.host.requestUpdate()}stop(){this.attempt+=1,window.clearTimeout(this.timer),this.unsubscribe?.().catch(()=>{}),this.forget()}}});function $r(s,t="info"){return s.filter(({severity:e})=>Ki.indexOf(e)>=Ki.indexOf(t))}function Zi(s,t,e,r){return s.connection.sendMessagePromise({type:"brain/findings/end",finding_id:t,ending:e,note:r})}function Vi(s,t){return s.connection.sendMessagePromise({type:"brain/findings/undo",ending_id:t})}function As(s,t,e){return s.connection.sendMessagePromise({type:"brain/findings/snooze",finding_id:t,hours:e})}function xr(s,t){return As(s,t,0)}function Ji(s,t,e){return s.connection.sendMessagePromise({type:"brain/guesses/answer",guess_id:t,answer:e})}var qt,Ki,vt,Xe=h(()=>{"use strict";se();qt="findings",Ki=["info","warning","serious","critical"],vt=yr("brain/findings/subscribe")});var T,Ft,Pe=h(()=>{"use strict";L();T={name:"Findings",severities:{info:"Info",warning:"Warning",serious:"Serious",critical:"Critical"},firstSeen:s=>`first seen ${s}`,open:"Show me",named:(s,t)=>`${s}: ${t}`,members:s=>`What this covers (${s})`,membersUnlisted:s=>`And ${s} more.`,membersHelp:s=>`Your answer settles ${s===1?"this one":`these ${s}`}. Any that come later are still reported.`,fixed:"I've fixed it",wrong:"Wrong",note:{label:"Why is it wrong? (optional)",example:"It is meant to be that way",help:"brAIn will not report this again.",confirm:"Mark as wrong"},back:s=>`Back on the list: ${s}`,snooze:"Snooze",snoozeFor:"Snooze for",spans:{day:"A day",week:"A week",month:"A month"},snoozedFor:(s,t)=>`Snoozed for ${s.toLowerCase()}: ${t}`,snoozed:s=>`Snoozed (${s})`,until:s=>`until ${s}`,bringBack:"Bring back",guess:s=>`brAIn is not sure \xB7 open until ${s}`,yes:"Yes",no:"No",guessAnswered:"Your answer is in brAIn's memory.",waitingCount:s=>`${V(s,"finding")} waiting for your answer`,unchecked:"The house has not been checked yet",allBlind:"No check could look",clear:s=>`${V(s,"check")} ran and found nothing`,clearBut:s=>`${V(s,"check")} ran and found nothing more`,clearDetail:"What you have already answered is left out.",onlySnoozed:s=>`${V(s,"finding is","findings are")} snoozed.`,onlyLesser:s=>`Nothing at the level \u201C${s}\u201D or above`,blind:s=>`${V(s,"check")} could not look`},Ft={name:"brAIn findings",description:"What brAIn has found broken in your house, to fix, dismiss or snooze.",floor:"Lowest severity to show",limit:"Most findings to show"}});function Xi(s){return s.connection.sendMessagePromise({type:"brain/run_checks"})}var Qi=h(()=>{"use strict"});function F(s,t=p,e){return a`<brain-notice .heading=${s} .icon=${e}>${t}</brain-notice>`}function wr(){return F(x.unloaded,a`<p>${x.unloadedDetail}</p>`,"mdi:power-plug-off")}function ue(s,t){switch(s.is){case"loading":return F(x.loading);case"waiting":return F(x.waiting,a`<p>${x.waitingDetail}</p>`);case"forbidden":return F(x.adminOnly,a`<p>${x.adminOnlyDetail}</p>`,"mdi:lock-outline");case"failed":return F(x.failed,a`<p>${s.message}</p>
          ${_({label:x.retry,look:"tonal",press:t})}`,"mdi:alert-circle-outline")}}var Qe,Oe=h(()=>{"use strict";w();E();P();L();D();Qe=class extends Y{constructor(){super(...arguments);this.heading=""}render(){return a`
      <div class="picture">
        ${this.icon?a`<ha-icon .icon=${this.icon}></ha-icon>`:a`<i class="spinner"></i>`}
      </div>
      <div role="status"><h3>${this.heading}</h3></div>
      <slot class="secondary"></slot>
    `}};Qe.styles=[k,y`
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
    `],c([b()],Qe.prototype,"icon",2),c([b()],Qe.prototype,"heading",2),Qe=c([u("brain-notice")],Qe)});var de,Cs=h(()=>{"use strict";w();E();re();X();Qi();P();N();Nt();L();Oe();D();he();de=class extends R{constructor(e){super();this.embedded=!1;this.action=new q(this);new me(this,e,()=>this.renderRoot.querySelector(".list"))}render(){let{board:e}=this;return a`<div
      class="list ${this.embedded?"embedded":"stack"}"
      tabindex="-1"
      role="group"
      aria-label=${this.name}
    >
      ${e.is==="loaded"?this.renderBoard(e.data):this.frame(ue(e,()=>B(this,"brain-retry")))}
    </div>`}frame(e){return this.embedded?a`<div class="ruled">${e}</div>`:a`<ha-card>${e}</ha-card>`}renderFooter(e,r,i,n){let o=e.phase==="ready"||r||this.action.running;return a`<footer class="stack">
      ${this.action.renderFailure()} ${n}
      ${i>r?a`<a href="/brain/${this.topic}">${x.more(i-r)}</a>`:p}
      ${o?this.renderLookAgain(e):p}
    </footer>`}answered({detail:e}){le({...e,topic:this.topic})}renderLookAgain({last_pass:e,phase:r}){let i=e?x.lastLooked(this.formats.dateTime(e)):p;return a`<div class="inline spread">
      <span class="secondary small">${r==="ready"?i:x[r]}</span>
      ${_({label:x.lookAgain,busy:this.action.running!==void 0,press:()=>this.action.run("look",()=>Xi(this.hass))})}
    </div>`}static{this.styles=[k,y`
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
    `]}};c([b({attribute:!1})],de.prototype,"board",2),c([b({type:Boolean})],de.prototype,"embedded",2),c([b({attribute:!1})],de.prototype,"limit",2)});var fe,kr=h(()=>{"use strict";w();X();N();Nt();D();fe=class extends R{constructor(){super();this.action=new q(this);new me(this,"h3",()=>null)}focus(e){let r=()=>this.renderRoot.querySelector("h3")?.focus(e);this.hasUpdated?r():this.updateComplete.then(r)}answered(e){this.dispatchEvent(new CustomEvent("brain-answered",{detail:e}))}static{this.styles=[k,y`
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
    `]}}});var jt,en=h(()=>{"use strict";w();E();P();kr();Xe();Pe();jt=class extends fe{render(){let{formats:t,guess:e}=this;return a`<article class="stack" aria-labelledby="title">
      <header>
        <ha-icon icon="mdi:help"></ha-icon>
        <div>
          <h3 id="title" tabindex="-1">${e.question}</h3>
          <p class="secondary small">
            ${T.guess(t.day(t.place(e.lapses).date))}
          </p>
        </div>
      </header>
      ${this.action.renderFailure()}
      <div class="inline">
        ${this.renderAnswer(T.yes,!0)} ${this.renderAnswer(T.no,!1)}
      </div>
    </article>`}renderAnswer(t,e){let{running:r}=this.action;return _({label:t,look:"tonal",busy:r===t,disabled:r!==void 0,press:()=>this.action.run(t,async()=>{await Ji(this.hass,this.guess.id,e),this.answered({text:T.guessAnswered})})})}};c([b({attribute:!1})],jt.prototype,"guess",2),jt=c([u("brain-guess")],jt)});function rn(s,t){let[e,r]=[Math.min(...s),Math.max(...s)],i=e===r?1:0,n=Math.max((r-e+2*i)/Ra,Ea),o=10**Math.floor(Math.log10(n)),l=o*([1,2,5].find(f=>f*o>=n)??10),[d,m]=[Math.floor((e-i)/l),Math.ceil((r+i)/l)],g=Array.from({length:m-d+1},(f,S)=>{let C=(d+S)*l;return{at:C,label:t.number(C)}});return{from:d*l,to:m*l,ticks:g}}function sn(s,t,e){let r=Math.min(...s),i=Math.max(...s,r+5*Wt),n=(i-r)/t,o=_a.find(g=>g>=n)??Math.ceil(n/Ee)*Ee,l=g=>{let{date:f,minute:S}=e.place(g);return Date.parse(f)+S*Wt-Math.floor(g/Wt)*Wt},d=[],m=tn+Math.ceil((r+l(r)-tn)/o)*o;for(let g=m;g<=i+l(i);g+=o){let f=g-l(g-l(r)),S=new Date(g).toISOString(),[C,O]=[S.slice(0,10),S.slice(11,16)];f+l(f)!==g||d.push({at:f,label:O==="00:00"?e.day(C):e.clock(O)})}return{from:r,to:i,ticks:d}}var Wt,_a,tn,Ra,Ea,nn=h(()=>{"use strict";ut();Wt=6e4,_a=[...[5,10,15,30,60,120,180,360,720].map(s=>s*Wt),...[1,2,4,7,14,21,28].map(s=>s*Ee)],tn=Date.parse("1970-01-05"),Ra=4,Ea=.001});function Tr(s,t){return t?a`<brain-chart .hass=${s} .chart=${t}></brain-chart>`:p}function an({from:s,to:t},e,r){return i=>Math.round((e+(i-s)/(t-s)*(r-e))*10)/10}function Ca({points:s},t){return s.map(([e,r],i)=>r===null?"":typeof s[i-1]?.[1]=="number"?`L${t(e,r)}`:`M${t(e,r)}h0`).join("")}function Ma(s,t){let e=s.map(([i,,n])=>t(i,n)),r=s.map(([i,n])=>t(i,n)).reverse();return`M${[...e,...r].join("L")}Z`}function ln(s,t,e){return`M${s-3},${t}h6l-3,5ZM${s},${t}V${e}`}function Os(s,t,e){return e?a`<li>
    <svg width="22" height="12"><path class=${s} d=${t} /></svg>${e}
  </li>`:p}var Ds,Ms,Ps,Sa,on,Aa,et,Hs=h(()=>{"use strict";w();E();N();D();nn();Ds=160,Ms=24,Ps=Ds-22,Sa=6,on=7,Aa=62;et=class extends R{constructor(){super(...arguments);this.width=0;this.observer=new ResizeObserver(()=>this.width=this.clientWidth)}connectedCallback(){super.connectedCallback(),this.observer.observe(this)}disconnectedCallback(){super.disconnectedCallback(),this.observer.disconnect()}render(){let{description:e,lines:r,band:i,band_label:n,moment:o,moment_label:l}=this.chart,d=[...r.flatMap(({points:m})=>m.flatMap(([,g])=>g??[])),...i.flatMap(([,m,g])=>[m,g])];return d.length?a`<svg class="plot small" role="img" aria-label=${e} height=${Ds}>
        ${this.width?this.renderPlot(d):p}
      </svg>
      <ul class="inline secondary small" aria-hidden="true">
        ${r.map(({role:m,label:g})=>Os(m,"M1,6H21",g))}
        ${i.length?Os("band","M0,0H22V12H0Z",n):p}
        ${o?Os("moment",ln(11,0,12),l):p}
      </ul>`:a`<p class="secondary small">${e}</p>`}renderPlot(e){let{formats:r,width:i}=this,{unit:n,lines:o,band:l,moment:d}=this.chart,m=rn(e,r),g=Math.max(...m.ticks.map(({label:W})=>W.length))*on+8,f=i-Sa,S=[...o.flatMap(({points:W})=>W),...l].map(([W])=>W),C=sn([...S,...d?[d]:[]].map(Date.parse),Math.max((f-g)/Aa,2),r),[O,Z]=[an(C,g,f),an(m,Ps,Ms)],pt=(W,ct)=>`${O(Date.parse(W))},${Z(ct)}`;return ve`<text y="12">${n}</text>
      ${m.ticks.map(({at:W,label:ct})=>ve`<path class="grid" d="M${g},${Z(W)}H${f}" />
          <text x=${g-6} y=${Z(W)+4} text-anchor="end">${ct}</text>`)}
      ${C.ticks.map(({at:W,label:ct})=>{let ni=ct.length*on/2,Jo=Math.min(Math.max(O(W),ni),i-ni);return ve`<path class="grid" d="M${O(W)},${Ms}V${Ps+4}" />
          <text x=${Jo} y=${Ds-5} text-anchor="middle">${ct}</text>`})}
      ${l.length?ve`<path class="band" d=${Ma(l,pt)} />`:p}
      ${d?ve`<path class="moment" d=${ln(O(Date.parse(d)),Ms-8,Ps)} />`:p}
      ${o.map(W=>ve`<path class=${W.role} d=${Ca(W,pt)} />`).reverse()}`}};et.styles=[k,y`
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
    `],c([b({attribute:!1})],et.prototype,"chart",2),c([M()],et.prototype,"width",2),et=c([u("brain-chart")],et)});function tt(s,t,e,r){return a`<div class="inline" role="group" aria-label=${s}>
    ${t.map(({value:i,label:n,count:o})=>a`<button
          type="button"
          class="chip"
          aria-pressed=${i===e}
          @click=${()=>r(i)}
        >
          ${i===e?a`<ha-icon icon="mdi:check"></ha-icon>`:p} ${n}
          ${o===void 0?p:a`<b>${o}</b>`}
        </button>`)}
  </div>`}function pe(s){return s.target.value}var ee,De=h(()=>{"use strict";w();ee=y`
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
`});var _r,He,Rr=h(()=>{"use strict";w();E();re();P();De();L();D();_r=500,He=class extends Y{constructor(){super(...arguments);this.busy=!1;this.note=""}render(){return a`
      <label for="note">${this.wording.label}</label>
      <input
        id="note"
        autocomplete="off"
        aria-describedby="help"
        maxlength=${_r}
        placeholder=${this.wording.example}
        @input=${e=>this.note=e.target.value}
        @keydown=${this.onKey}
      />
      <p id="help" class="inline spread secondary small">
        <span>${this.wording.help}</span><span>${this.note.length}/${_r}</span>
      </p>
      <div class="inline">
        ${_({label:this.wording.confirm,look:"filled",busy:this.busy,press:()=>this.confirm()})}
        ${_({label:x.cancel,press:()=>B(this,"brain-cancel")})}
      </div>
    `}firstUpdated(){this.renderRoot.querySelector("input")?.focus(),this.scrollIntoView({block:"nearest"})}onKey(e){e.isComposing||(e.key==="Enter"&&this.confirm(),e.key==="Escape"&&B(this,"brain-cancel"))}confirm(){B(this,"brain-confirm",this.note.trim())}};He.styles=[k,ee,y`
      label {
        font-weight: 500;
      }
      input {
        margin: 4px 0;
      }
      #help {
        margin-bottom: 12px;
      }
    `],c([b({attribute:!1})],He.prototype,"wording",2),c([b({type:Boolean})],He.prototype,"busy",2),c([M()],He.prototype,"note",2),He=c([u("brain-note-form")],He)});function Is(s){return s&&/^\/[\w-]/.test(s)?s:void 0}function dn(s,{members:t,count:e}){if(!t.length)return p;let r=e-t.length,i=T.members(e);return a`${j(i,a`<ul class="members stack" tabindex="0" aria-label=${i}>
        ${t.map(n=>Pa(s,n))}
        ${r?a`<li class="secondary">${T.membersUnlisted(r)}</li>`:p}
      </ul>`)}
    <p class="secondary small">${T.membersHelp(e)}</p>`}function Pa(s,{title:t,detail:e,link:r,chart:i}){let n=Is(r);return a`<li>
    <p>${n?a`<a href=${n}>${t}</a>`:t}</p>
    <p class="secondary">${e}</p>
    ${Tr(s,i)}
  </li>`}var pn=h(()=>{"use strict";w();Hs();P();Pe()});function cn(s,t){return{id:s,run:async e=>T.back((await t(e,s)).title)}}var Oa,Da,Ha,rt,mn=h(()=>{"use strict";w();E();Hs();re();P();ut();L();Rr();kr();Xe();Pe();pn();Oa={info:"mdi:information-outline",warning:"mdi:alert-outline",serious:"mdi:alert-circle-outline",critical:"mdi:alert-octagon"},Da=[[T.spans.day,24],[T.spans.week,168],[T.spans.month,720]],Ha=6e4,rt=class extends fe{connectedCallback(){super.connectedCallback(),this.clock=window.setInterval(()=>this.requestUpdate(),Ha)}disconnectedCallback(){super.disconnectedCallback(),window.clearInterval(this.clock)}render(){let{severity:t,title:e,detail:r,chart:i,first_seen:n}=this.finding;return a`<article class="stack ${t}" aria-labelledby="title">
      <header>
        <ha-icon .icon=${Oa[t]}></ha-icon>
        <div>
          <h3 id="title" tabindex="-1">${e}</h3>
          <p class="secondary small">
            <b>${T.severities[t]}</b> ·
            <time datetime=${n} title=${this.formats.dateTime(n)}
              >${T.firstSeen(Bi(n))}</time
            >
          </p>
        </div>
      </header>
      <p>${r} ${this.renderLink()}</p>
      ${Tr(this.hass,i)}
      <div class="covers">${dn(this.hass,this.finding)}</div>
      ${this.action.renderFailure()} ${this.renderStep()}
    </article>`}renderLink(){let{link:t,title:e,subjects:[r,...i]}=this.finding,n=Is(t),o=T.named(T.open,e);return n?a`<a class="link" href=${n} aria-label=${o}>${T.open}</a>`:!r||i.length||!Object.hasOwn(this.hass.states,r)?p:a`<button type="button" class="link" aria-label=${o} @click=${()=>B(this,"hass-more-info",{entityId:r})}>
      ${T.open}
    </button>`}renderStep(){if(this.asking==="wrong")return this.renderNote();if(this.asking==="snooze")return this.renderSnoozes();let{running:t}=this.action,e=t!==void 0;return a`<div class="inline">
      ${_({label:T.fixed,look:"tonal",busy:t==="fixed",press:()=>this.end("fixed")})}
      ${_({id:"wrong",label:T.wrong,disabled:e,press:()=>this.asking="wrong"})}
      ${_({id:"snooze",label:T.snooze,disabled:e,press:()=>this.askHowLong()})}
    </div>`}renderNote(){return a`<brain-note-form
      .wording=${T.note}
      .busy=${this.action.running==="wrong"}
      @brain-confirm=${({detail:t})=>this.end("wrong",t)}
      @brain-cancel=${this.cancel}
    ></brain-note-form>`}renderSnoozes(){let{running:t}=this.action;return a`<div
      role="group"
      aria-labelledby="how-long"
      @keydown=${({key:e})=>e==="Escape"&&this.cancel()}
    >
      <p id="how-long">${T.snoozeFor}</p>
      <div class="inline">
        ${Da.map(([e,r])=>_({label:e,look:"tonal",busy:t===e,press:()=>this.snooze(e,r)}))}
        ${_({label:x.cancel,press:()=>this.cancel()})}
      </div>
    </div>`}askHowLong(){this.asking="snooze",this.focusOn("#how-long + div button")}cancel(){let t=this.asking;this.asking=void 0,this.focusOn(`#${t}`)}end(t,e=""){return this.action.run(t,async()=>{let{ending_id:r,summary:i}=await Zi(this.hass,this.finding.id,t,e);this.answered({text:i,undo:cn(r,Vi)})})}snooze(t,e){return this.action.run(t,async()=>{let{id:r,title:i}=await As(this.hass,this.finding.id,e);this.answered({text:T.snoozedFor(t,i),undo:cn(r,xr)})})}};rt.styles=[fe.styles,y`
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
    `],c([b({attribute:!1})],rt.prototype,"finding",2),c([M()],rt.prototype,"asking",2),rt=c([u("brain-finding")],rt)});function Er(s,t){let e=new Map;for(let r of s)e.set(t(r),[...e.get(t(r))??[],r]);return[...e]}var Bs=h(()=>{"use strict"});function hn({findings:s,snoozed:t,status:e},r="info"){let{phase:i,ran:n,blind:o}=e;return i==="unloaded"?wr():i!=="ready"?F(T.unchecked,a`<p>${x[i]}</p>`):n?s.length?F(T.onlyLesser(T.severities[r]),p,"mdi:filter-outline"):t.length?F(T.clearBut(n),a`<p>${T.onlySnoozed(t.length)}</p>`,"mdi:sleep"):F(T.clear(n),a`<p>${T.clearDetail}</p>`,"mdi:check-circle-outline"):F(o.length?T.allBlind:T.unchecked,p,"mdi:eye-off-outline")}function un({blind:s},t){if(!s.length)return p;let e=Er(s,({reason:r})=>r).map(([r,i])=>a`<li>
        <p>${r}</p>
        <p class="secondary small">${i.map(({label:n})=>n).join(" \xB7 ")}</p>
      </li>`);return j(T.blind(s.length),a`<ul class="stack">
      ${e}
    </ul>`,t)}var fn=h(()=>{"use strict";w();P();Bs();L();Oe();Pe()});var $t,Us=h(()=>{"use strict";w();E();Lt();X();Cs();P();he();Xe();en();Pe();mn();fn();$t=class extends de{constructor(){super("brain-guess, brain-finding");this.name=T.name;this.topic=qt;this.waking=new q(this)}renderBoard(e){let{hass:r}=this,{findings:i,guesses:n,status:o}=e,l=$r(i,this.floor).slice(0,this.limit),d=[this.renderSnoozed(e.snoozed),un(o,!l.length)];return a`
      <p class="unseen-text" role="status">
        ${i.length?T.waitingCount(i.length):""}
      </p>
      ${ae(n,({id:m})=>m,m=>this.frame(a`<brain-guess
              .hass=${r}
              .guess=${m}
              @brain-answered=${this.answered}
            ></brain-guess>`))}
      ${ae(l,({id:m})=>m,m=>this.frame(a`<brain-finding
              .hass=${r}
              .finding=${m}
              @brain-answered=${this.answered}
            ></brain-finding>`))}
      ${l.length?p:this.frame(hn(e,this.floor))}
      ${this.renderFooter(o,l.length,i.length,d)}
    `}renderSnoozed(e){if(!e.length)return p;let r=ae(e,({id:i})=>i,({id:i,title:n,severity:o,snoozed_until:l})=>a`<li class="snoozed">
          <div>
            <p>${n}</p>
            <p class="secondary small">
              ${T.severities[o]} ·
              ${l&&T.until(this.formats.dateTime(l))}
            </p>
          </div>
          ${_({label:T.bringBack,name:T.named(T.bringBack,n),busy:this.waking.running===i,press:()=>this.wake(i,n)})}
        </li>`);return j(T.snoozed(e.length),a`${this.waking.renderFailure()}
        <ul class="stack">
          ${r}
        </ul>`)}async wake(e,r){await this.waking.run(e,async()=>{await xr(this.hass,e),yt(e,T.back(r),qt)})}};$t.styles=[de.styles,y`
      summary {
        margin-inline-start: -6px;
      }
      details ul {
        padding-bottom: 8px;
        padding-inline-start: 18px;
      }
      .snoozed {
        display: flex;
        align-items: center;
        justify-content: space-between;
        gap: 8px;
      }
    `],c([b({attribute:!1})],$t.prototype,"floor",2),$t=c([u("brain-finding-list")],$t)});var bn,gn,Ia,Ba,Sr,yn=h(()=>{"use strict";w();E();gs();Rs();Ss();se();Xe();Pe();Us();bn="brain-findings-card",gn=br({min_severity:Gi(Ft.floor,T.severities),max_findings:gr(Ft.limit)}),Ia=4,Ba=3,Sr=class extends Me{constructor(){super(...arguments);this.board=new G(this,vt);this.form=gn;this.topic=qt}static getConfigForm(){return gn}static getStubConfig(){return{title:T.name}}rowsSize({findings:e,guesses:r}){let{min_severity:i,max_findings:n}=this.config;return $r(e,i).slice(0,n).length*Ia+r.length*Ba}hasNothingToSay(e){let{ran:r,blind:i}=e.status;return super.hasNothingToSay(e)&&(r>0||!i.length)}renderList(){return a`<brain-finding-list
      embedded
      .hass=${this.hass}
      .board=${this.board.state}
      .floor=${this.config.min_severity}
      .limit=${this.config.max_findings}
    ></brain-finding-list>`}};Sr=c([u(bn)],Sr);lr({type:bn,name:Ft.name,description:Ft.description})});function vn(s,t){return s.connection.sendMessagePromise({type:"brain/proposals/trial",proposal_id:t})}function $n(s,t){return s.connection.sendMessagePromise({type:"brain/proposals/accept",proposal_id:t})}function xn(s,t,e){return s.connection.sendMessagePromise({type:"brain/proposals/decline",proposal_id:t,...e?{note:e}:{}})}var Ar,Ie,st=h(()=>{"use strict";se();Ar="proposals",Ie=yr("brain/proposals/subscribe")});var Be,Ls=h(()=>{"use strict";Be={name:"brAIn",menu:"Sidebar toggle",tabs:"brAIn pages",waiting:(s,t)=>`${s}, ${t} waiting`,settings:"brAIn settings"}});var ge,wn=h(()=>{"use strict";w();E();D();Ls();ge=class extends Y{constructor(){super(...arguments);this.links=[];this.current="";this.moreLeft=!1;this.moreRight=!1;this.sizes=new ResizeObserver(()=>this.showCurrent())}render(){return a`
      <nav aria-label=${Be.tabs} @scroll=${this.measure}>
        ${this.links.map(({path:e,label:r,count:i})=>a`<a
              href="/brain/${e}"
              aria-current=${e===this.current?"page":p}
              aria-label=${i?Be.waiting(r,i):p}
              >${r}${i?a`<b class="small">${i}</b>`:p}</a
            >`)}
      </nav>
      ${this.moreLeft?this.renderArrow("left",-1):p}
      ${this.moreRight?this.renderArrow("right",1):p}
    `}firstUpdated(){for(let e of[this.nav,...this.nav.querySelectorAll("a")])this.sizes.observe(e)}updated(e){e.has("current")&&this.showCurrent()}renderArrow(e,r){return a`<div class="arrow ${e}" aria-hidden="true" @click=${()=>this.nav.scrollBy({left:r*this.nav.clientWidth/2,behavior:"smooth"})}>
      <ha-icon icon="mdi:chevron-${e}"></ha-icon>
    </div>`}showCurrent(){let e=this.nav.querySelector("[aria-current]")?.getBoundingClientRect(),{left:r,right:i}=this.nav.getBoundingClientRect();e&&(this.nav.scrollLeft+=(e.left+e.right-r-i)/2),this.measure()}measure(){let{left:e,right:r}=this.nav.getBoundingClientRect(),i=[...this.nav.children].map(n=>n.getBoundingClientRect());this.moreLeft=i.some(n=>n.left<e-1),this.moreRight=i.some(n=>n.right>r+1)}};ge.styles=[k,y`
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
    `],c([b({attribute:!1})],ge.prototype,"links",2),c([b()],ge.prototype,"current",2),c([M()],ge.prototype,"moreLeft",2),c([M()],ge.prototype,"moreRight",2),c([ar("nav")],ge.prototype,"nav",2),ge=c([u("brain-tab-bar")],ge)});var U,Cr=h(()=>{"use strict";U={name:"Activity",day:"Day",earlier:"Previous day",later:"Next day",today:"Today",refresh:"Refresh",search:"Search by name, state or cause",causes:"Cause",changes:"Changes",found:(s,t)=>`${s}. Changes listed: ${t}.`,gap:(s,t)=>`brAIn could not see from ${s} to ${t}.`,midnight:"midnight",unseen:"brAIn could not see this day",unseenDetail:"Home Assistant was not running, or the recorder held nothing from this day when brAIn looked. Things may well have changed.",quiet:"No changes",partlyQuiet:"No changes in the time that brAIn could see",quietDetail:"brAIn follows what can be switched or set, such as lights, covers, locks and heating. Sensors are not listed.",noMatch:"No changes match",clear:"Show all"}});function xt({offset:s,size:t,total:e,turn:r},i){if(e<=t&&!s)return p;let n=Math.min(s+t,e);return a`<nav class="inline spread" aria-label=${x.pages}>
    ${_({label:x.newer,disabled:!s,press:()=>r(s-t)})}
    <span class="secondary small" role="status">
      ${x.range(i.number(s+1),i.number(n),i.number(e))}
    </span>
    ${_({label:x.older,disabled:n>=e,press:()=>r(s+t)})}
  </nav>`}var Mr=h(()=>{"use strict";w();P();L()});var kn=h(()=>{"use strict"});function Ns({start:s,end:t},e){let r=i=>e.place(i).minute?e.time(i):U.midnight;return U.gap(r(s),r(t))}var Ua,wt,Tn=h(()=>{"use strict";w();E();re();N();D();Cr();Ua={person:"mdi:account",voice:"mdi:microphone",automation:"mdi:robot",script:"mdi:script-text",scene:"mdi:palette",program:"mdi:api",brain:"mdi:brain",echo:"mdi:link-variant"};wt=class extends R{render(){let{rows:t}=this.activity;return a`<ul aria-label=${U.changes}>
      ${t.map((e,r)=>a`${this.renderChange(e)}${this.renderGaps(e,t[r+1])}`)}
    </ul>`}renderChange({at:t,entity_id:e,name:r,...i}){return a`<li class=${i.cause}>
      <ha-icon .icon=${Ua[i.cause]??"mdi:help"}></ha-icon>
      <div>
        <p>
          <button type="button" @click=${()=>B(this,"hass-more-info",{entityId:e})}>
            ${r}
          </button>
          <span class="secondary" aria-hidden="true">→</span> ${i.state_label}
        </p>
        <p class="secondary small">${i.who}</p>
      </div>
      <time class="secondary small" datetime=${t}>${this.formats.time(t,"2-digit")}</time>
    </li>`}renderGaps(t,e){if(!e)return p;let[r,i]=[Date.parse(e.at),Date.parse(t.at)];return this.activity.gaps.filter(({start:n,end:o})=>r<=Date.parse(n)&&Date.parse(o)<=i).reverse().map(n=>a`<li class="gap secondary"><i></i>${Ns(n,this.formats)}</li>`)}};wt.styles=[k,y`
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
    `],c([b({attribute:!1})],wt.prototype,"activity",2),wt=c([u("brain-activity-list")],wt)});var Na,it,Rn=h(()=>{"use strict";w();E();st();X();P();N();De();ut();L();Oe();Mr();se();D();kn();Cr();Tn();Na=250,it=class extends R{constructor(){super();this.selection={search:"",offset:0};this.activity=new G(this,async(e,r)=>{let{selection:i}=this,n={type:"brain/activity/list",limit:50,...i};r(await e.sendMessagePromise(n)),i===this.selection&&(this.answered=i)});new G(this,e=>Ie(e,()=>{this.activity.refresh()}))}render(){let{state:e}=this.activity;if(e.is!=="loaded")return a`<ha-card>${ue(e,()=>this.select({date:void 0}))}</ha-card>`;let{data:r}=e,{formats:i}=this,n=U.found(i.day(r.date,"long"),i.number(r.total));return a`<div class="stack">
      <ha-card>
        <div class="body stack">${this.renderDays(r)} ${this.renderFilters(r)}</div>
      </ha-card>
      <p class="unseen-text" role="status">${r.seen?n:U.unseen}</p>
      <ha-card>
        <section
          class="body stack"
          tabindex="-1"
          aria-label=${i.day(r.date,"long")}
          aria-busy=${this.answered!==this.selection}
        >
          ${r.seen?r.gaps.map(o=>we(Ns(o,i),"mdi:eye-off-outline")):p}
          ${r.notes.map(o=>we(o))}
          ${r.rows.length?this.renderRows(r):this.renderEmpty(r)}
        </section>
      </ha-card>
    </div>`}renderDays({first_date:e,last_date:r}){let i=this.selection.date??r,n=o=>{e<=o&&o<=r&&this.select({date:o===r?void 0:o})};return a`<div class="days">
      ${Ze("mdi:chevron-left",U.earlier,()=>n(Ut(i,-1)),i<=e)}
      <label>
        <span aria-hidden="true">${this.formats.day(i,"long")}</span>
        <input
          type="date"
          aria-label=${U.day}
          min=${e}
          max=${r}
          .value=${i}
          @click=${o=>o.target.showPicker?.()}
          @change=${o=>n(pe(o))}
        />
      </label>
      ${Ze("mdi:chevron-right",U.later,()=>n(Ut(i,1)),i>=r)}
      ${_({label:i===r?U.refresh:U.today,press:()=>n(r)})}
    </div>`}renderFilters({causes:e,seen:r}){let{cause:i,search:n}=this.selection,o=e.reduce((d,{count:m})=>d+m,0),l=[{cause:void 0,label:x.all,count:o},...e.filter(({cause:d,count:m})=>m||d===i)].map(({cause:d,label:m,count:g})=>({value:d,label:m,count:r?this.formats.number(g):void 0}));return a`<div class="search">
        <ha-icon icon="mdi:magnify"></ha-icon>
        <input
          type="search"
          autocomplete="off"
          maxlength=${200}
          aria-label=${U.search}
          placeholder=${U.search}
          .value=${n}
          @input=${d=>this.select({search:pe(d)},Na)}
        />
      </div>
      ${tt(U.causes,l,i,d=>this.select({cause:d}))}`}renderRows(e){let r=i=>{this.select({date:e.date,offset:i,until:i?e.end:void 0}),this.renderRoot.querySelector("section")?.scrollIntoView({block:"start"})};return a`<brain-activity-list .hass=${this.hass} .activity=${e}></brain-activity-list>
      ${xt({offset:e.offset,size:50,total:e.total,turn:r},this.formats)}`}renderEmpty({seen:e,gaps:r}){if(!e)return F(U.unseen,a`<p>${U.unseenDetail}</p>`,"mdi:eye-off-outline");if(this.answered?.cause||this.answered?.search){let n=()=>{this.select({cause:void 0,search:""}),this.focusOn("section")};return F(U.noMatch,_({label:U.clear,press:n}),"mdi:magnify")}let i=r.length?U.partlyQuiet:U.quiet;return F(i,a`<p>${U.quietDetail}</p>`,"mdi:sleep")}select(e,r=0){this.selection={...this.selection,offset:0,until:void 0,...e},window.clearTimeout(this.typing),this.typing=window.setTimeout(()=>{this.activity.refresh()},r)}};it.styles=[k,ee,y`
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
    `],c([M()],it.prototype,"selection",2),c([M()],it.prototype,"answered",2),it=c([u("brain-activity-view")],it)});var v,te=h(()=>{"use strict";v={name:"Diagnostics",problems:"Problems",checks:"House checks",checksEmpty:"There are no checks.",checksHelp:"How each check last ended, its open findings, and how you have answered it.",columns:{check:"Check",open:"Open",fixed:"Fixed",wrong:"Wrong"},standings:{failed:"Failed",skipped:"Skipped",waiting:"Not run yet",off:"Turned off",ran:"Ran"},tally:(s,t)=>`${s} ${t.toLowerCase()}`,ran:s=>`Ran ${s}`,lastRan:s=>`Last ran ${s}`,neverRan:"Has never run",onTrial:"On trial",measures:"What brAIn has measured",measuresHelp:"Some checks compare the house with its own past. Each waits for its measure.",measuresEmpty:"Nothing has been measured since Home Assistant started.",readiness:{collecting:"Collecting",ready:"Ready",unavailable:"Unavailable"},readyOn:s=>`Expected to be ready on ${s}.`,shadow:"Checks on trial",shadowHelp:"A check on trial runs, but its findings are only counted here.",shadowEmpty:"No check is on trial.",settled:"Findings you have answered",settledEmpty:"No answer is holding a finding back.",endings:{fixed:"Fixed",wrong:"Wrong"},unsettle:"Report it again",unsettled:s=>`Will be reported whenever brAIn sees it: ${s}`,ledger:"What brAIn has seen",since:s=>`Since ${s}`,ledgerEmpty:"No history has been read yet.",daysSeen:"Days seen",changes:"Changes",presses:"Made by hand",cause:"Cause",nearMisses:"Nearly a habit",nearMissesEmpty:"Nothing came close to being a proposal.",refusedConditions:"Rules you override that brAIn left alone",scorecard:"Scorecard",scorecardEmpty:"Your answers will be counted here.",score:(s,t)=>`${s} accepted, ${t} declined`,paused:"Paused",resume:"Resume",resumed:s=>`Resumed: ${s}`,answers:"Your answers",answersEmpty:"You have not answered a proposal yet.",outcomes:{accepted:"Accepted",declined:"Declined"},edits:"Changes to your files",editsEmpty:"brAIn has not changed any file.",undone:"Undone"}});var Sn,za,ie,En,zs,Pr,Vm,Jm,An=h(()=>{$e();Sn=Symbol.for(""),za=s=>{if(s?.r===Sn)return s?._$litStatic$},ie=(s,...t)=>({_$litStatic$:t.reduce((e,r,i)=>e+(n=>{if(n._$litStatic$!==void 0)return n._$litStatic$;throw Error(`Value passed to 'literal' function must be a 'literal' result: ${n}. Use 'unsafeStatic' to pass non-literal values, but
            take care to ensure page security.`)})(r)+s[i+1],s[0]),r:Sn}),En=new Map,zs=s=>(t,...e)=>{let r=e.length,i,n,o=[],l=[],d,m=0,g=!1;for(;m<r;){for(d=t[m];m<r&&(n=e[m],(i=za(n))!==void 0);)d+=i+t[++m],g=!0;m!==r&&l.push(n),o.push(d),m++}if(m===r&&o.push(t[r]),g){let f=o.join("$$lit$$");(t=En.get(f))===void 0&&(o.raw=o,En.set(f,t=o)),e=l}return s(t,...e)},Pr=zs(a),Vm=zs(ve),Jm=zs($i)});var Cn=h(()=>{An()});function Pn(s,{check:t,subject:e}){return s.connection.sendMessagePromise({type:"brain/findings/unsettle",check:t,subject:e})}function On(s,t){return s.connection.sendMessagePromise({type:"brain/scorecard/resume",producer:t})}var Mn,Or=h(()=>{"use strict";se();Mn=vr("brain/diagnostics")});var I,ne=h(()=>{"use strict";w();E();re();X();N();Nt();D();I=class extends R{constructor(){super();this.action=new q(this);new me(this,"li[tabindex]",()=>this.renderRoot.querySelector("h3"))}render(){return a`<ha-card>
      <section class="stack" aria-labelledby="heading">
        <h3 id="heading" tabindex="-1">${this.heading}</h3>
        ${this.action.renderFailure()} ${this.renderBody()}
      </section>
    </ha-card>`}renderRows(e,r){return e.length?a`<ul class="stack">
      ${e.map(({title:i,details:n,end:o})=>a`<li class="row" tabindex="-1">
            <div>
              <p>${i}</p>
              ${n.map(l=>l?a`<p class="secondary">${l}</p>`:p)}
            </div>
            ${o}
          </li>`)}
    </ul>`:a`<p class="secondary">${r}</p>`}async command(e,r){await this.action.run(e,r),B(this,"brain-changed")}static{this.styles=[k,y`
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
    `]}};c([b({attribute:!1})],I.prototype,"data",2)});var Dr,Dn=h(()=>{"use strict";E();P();te();ne();Dr=class extends I{constructor(){super(...arguments);this.heading=v.answers}renderBody(){let e=this.data.answers.map(({at:r,title:i,outcome:n,note:o})=>({title:i,details:[o&&`\u201C${o}\u201D`,this.formats.dateTime(r)],end:z(v.outcomes[n],n==="accepted"?"good":void 0)}));return this.renderRows(e,v.answersEmpty)}};Dr=c([u("brain-answers-section")],Dr)});function Bn({enabled:s,status:t}){return s?t??"waiting":"off"}var qa,Hn,In,Gt,Un=h(()=>{"use strict";w();E();P();Bs();te();ne();qa=["ran","skipped","failed","waiting","off"],Hn={ran:"good",skipped:"warning",failed:"bad"},In=["open","fixed","wrong"];Gt=class extends I{constructor(){super(...arguments);this.heading=v.checks}renderBody(){let e=Er(this.data.checks,({family:r})=>r);return a`<p class="secondary">${e.length?v.checksHelp:v.checksEmpty}</p>
      <div>${e.map(([r,i])=>this.renderFamily(r,i))}</div>`}renderFamily(e,r){let i=r.map(Bn),n=qa.map(o=>{let l=i.filter(d=>d===o).length;return l?z(v.tally(l,v.standings[o]),Hn[o]):p});return j(a`<span class="family">${e}</span><span class="inline">${n}</span>`,a`<table aria-label=${e}>
        <thead class="small">
          <tr>
            <th scope="col">${v.columns.check}</th>
            ${In.map(o=>a`<th scope="col" class="count">${v.columns[o]}</th>`)}
          </tr>
        </thead>
        <tbody>
          ${r.map(o=>this.renderCheck(o))}
        </tbody>
      </table>`,i.includes("failed"))}renderCheck(e){return a`<tr>
      <th scope="row">
        <p>${e.label} ${e.shadow?z(v.onTrial,"accent"):p}</p>
        <p class="standing inline secondary small">
          <span>${this.renderStanding(e)}</span><span>${e.id}</span>
        </p>
        ${e.enabled&&e.reason?a`<p class="small">${e.reason}</p>`:p}
      </th>
      ${In.map(r=>a`<td class="count ${e[r]?"":"secondary"}">
            ${this.formats.number(e[r])}
          </td>`)}
    </tr>`}renderStanding(e){let r=Bn(e),i=e.last_ran&&this.formats.dateTime(e.last_ran);return r==="ran"?i?v.ran(i):v.standings.ran:a`${z(v.standings[r],Hn[r])}
    ${i?v.lastRan(i):v.neverRan}`}};Gt.styles=[I.styles,y`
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
    `],Gt=c([u("brain-checks-section")],Gt)});function Hr(s,t){return s.connection.sendMessagePromise({type:"brain/undo",edit_id:t})}var qs=h(()=>{"use strict"});var Ir,Ln=h(()=>{"use strict";E();P();qs();L();he();te();ne();Ir=class extends I{constructor(){super(...arguments);this.heading=v.edits}renderBody(){let e=this.data.edits.map(r=>({title:r.title,details:[`${r.file} \xB7 ${this.formats.dateTime(r.at)}`],end:r.undone?z(v.undone):this.renderUndo(r)}));return this.renderRows(e,v.editsEmpty)}renderUndo({edit_id:e,title:r}){return _({label:x.undo,name:`${x.undo}: ${r}`,busy:this.action.running===e,press:()=>this.command(e,async()=>yt(e,(await Hr(this.hass,e)).summary))})}};Ir=c([u("brain-edits-section")],Ir)});function Br(s,t){if(!s.length)return p;let e=s.map(({start:r,end:i})=>a`<li>${x.gap(t.dateTime(r),t.dateTime(i))}</li>`);return j(x.gaps(s.length),a`<ul>
      ${e}
    </ul>`)}var Fs=h(()=>{"use strict";w();P();L()});var Ur,Nn=h(()=>{"use strict";w();E();P();Fs();te();ne();Ur=class extends I{constructor(){super(...arguments);this.heading=v.ledger}renderBody(){let{since:e,days_seen:r,changes:i,presses:n,causes:o,gaps:l}=this.data.ledger,{formats:d}=this;if(!e)return a`<p class="secondary">${v.ledgerEmpty}</p>`;let m=[[v.daysSeen,r],[v.changes,i],[v.presses,n]];return a`
      <p class="secondary">${v.since(d.dateTime(e))}</p>
      ${ft(m.map(([g,f])=>[g,d.number(f)]))}
      ${o.length?this.renderCauses():p} ${Br(l,d)}
    `}renderCauses(){return a`<table>
      <thead>
        <tr>
          <th scope="col">${v.cause}</th>
          <th scope="col" class="count">${v.changes}</th>
        </tr>
      </thead>
      <tbody>
        ${this.data.ledger.causes.map(({label:e,count:r})=>a`<tr>
              <th scope="row">${e}</th>
              <td class="count">${this.formats.number(r)}</td>
            </tr>`)}
      </tbody>
    </table>`}};Ur=c([u("brain-ledger-section")],Ur)});var Fa,Lr,zn=h(()=>{"use strict";w();E();P();te();ne();Fa={collecting:"accent",ready:"good",unavailable:"warning"},Lr=class extends I{constructor(){super(...arguments);this.heading=v.measures}renderBody(){let e=this.data.measures.map(r=>({title:r.label,details:[r.detail,this.expectation(r)],end:z(v.readiness[r.state],Fa[r.state])}));return a`${e.length?a`<p class="secondary">${v.measuresHelp}</p>`:p}
    ${this.renderRows(e,v.measuresEmpty)}`}expectation({state:e,ready_at:r}){if(e!=="collecting"||!r)return null;let{formats:i}=this;return v.readyOn(i.day(i.place(r).date,"long"))}};Lr=c([u("brain-measures-section")],Lr)});function kt(s){return a`<ul class="stack">
    ${s.map(({title:t,reason:e})=>a`<li>
          <p>${t}</p>
          <p class="secondary">${e}</p>
        </li>`)}
  </ul>`}var Nr=h(()=>{"use strict";w()});var zr,qn=h(()=>{"use strict";w();E();Nr();te();ne();zr=class extends I{constructor(){super(...arguments);this.heading=v.nearMisses}renderBody(){let{near_misses:e,ledger:r}=this.data,i=r.since?v.nearMissesEmpty:v.ledgerEmpty;return e.length?kt(e):a`<p class="secondary">${i}</p>`}};zr=c([u("brain-near-misses-section")],zr)});var qr,Fn=h(()=>{"use strict";E();X();te();ne();qr=class extends I{constructor(){super(...arguments);this.heading=v.problems}willUpdate(){this.hidden=this.data.problems.length===0}renderBody(){return this.data.problems.map(Ve)}};qr=c([u("brain-problems-section")],qr)});var Fr,jn=h(()=>{"use strict";E();Nr();te();ne();Fr=class extends I{constructor(){super(...arguments);this.heading=v.refusedConditions}willUpdate(){this.hidden=this.data.refused_conditions.length===0}renderBody(){return kt(this.data.refused_conditions)}};Fr=c([u("brain-refused-conditions-section")],Fr)});var jr,Wn=h(()=>{"use strict";w();E();P();he();Or();te();ne();jr=class extends I{constructor(){super(...arguments);this.heading=v.scorecard}renderBody(){let e=this.data.scorecard.map(r=>({title:r.label,details:[v.score(r.accepted,r.declined)],end:r.paused?this.renderPaused(r):p}));return this.renderRows(e,v.scorecardEmpty)}renderPaused({producer:e,label:r}){return a`${z(v.paused,"warning")}
    ${_({label:v.resume,name:`${v.resume}: ${r}`,busy:this.action.running===e,press:()=>this.command(e,async()=>{await On(this.hass,e),le({text:v.resumed(r)})})})}`}};jr=c([u("brain-scorecard-section")],jr)});var Wr,Yt,Gn=h(()=>{"use strict";w();E();P();Mr();he();Or();te();ne();Wr=10,Yt=class extends I{constructor(){super(...arguments);this.offset=0;this.heading=v.settled}renderBody(){let{settled:e}=this.data,r=e.length,i=Math.max(Math.ceil(r/Wr)-1,0),n=Math.min(this.offset,i*Wr),o=e.slice(n,n+Wr).map(d=>({title:d.title,details:[d.note&&`\u201C${d.note}\u201D`,`${v.endings[d.ending]} \xB7 ${this.formats.dateTime(d.at)}`],end:this.renderUnsettle(d)})),l=d=>this.offset=d;return a`${this.renderRows(o,v.settledEmpty)}
    ${xt({offset:n,size:Wr,total:r,turn:l},this.formats)}`}renderUnsettle(e){let r=`${e.check} ${e.subject}`;return _({label:v.unsettle,name:`${v.unsettle}: ${e.title}`,busy:this.action.running===r,press:()=>this.command(r,async()=>{await Pn(this.hass,e),le({text:v.unsettled(e.title)})})})}};c([M()],Yt.prototype,"offset",2),Yt=c([u("brain-settled-section")],Yt)});var Gr,Yn=h(()=>{"use strict";w();E();te();ne();Gr=class extends I{constructor(){super(...arguments);this.heading=v.shadow}renderBody(){let e=this.data.shadow.map(({summary:r})=>({title:r,details:[]}));return a`${e.length?a`<p class="secondary">${v.shadowHelp}</p>`:p}
    ${this.renderRows(e,v.shadowEmpty)}`}};Gr=c([u("brain-shadow-section")],Gr)});var ja,Kt,Kn=h(()=>{"use strict";E();Cn();Xe();st();N();Oe();se();D();Or();Dn();Un();Ln();Nn();zn();qn();Fn();jn();Wn();Gn();Yn();ja=[ie`brain-problems-section`,ie`brain-checks-section`,ie`brain-measures-section`,ie`brain-shadow-section`,ie`brain-settled-section`,ie`brain-ledger-section`,ie`brain-near-misses-section`,ie`brain-refused-conditions-section`,ie`brain-scorecard-section`,ie`brain-answers-section`,ie`brain-edits-section`],Kt=class extends R{constructor(){super();this.diagnostics=new G(this,Mn);this.refresh=()=>this.diagnostics.refresh();for(let e of[Ie,vt])Yi(this,e,this.refresh)}render(){let{state:e}=this.diagnostics;return e.is!=="loaded"?Pr`<ha-card>${ue(e,this.refresh)}</ha-card>`:Pr`<div class="stack" @brain-changed=${this.refresh}>
      ${ja.map(r=>Pr`<${r} .hass=${this.hass} .data=${e.data}></${r}>`)}
    </div>`}};Kt.styles=k,Kt=c([u("brain-diagnostics-view")],Kt)});var K,Yr=h(()=>{"use strict";K={name:"Memory",heading:"What brAIn remembers",purpose:"Facts about your home that no sensor shows. Your notes on findings and proposals, and your answers to brAIn's questions, are kept here. Changing them changes nothing in the house.",add:"Add something to remember",example:"The garage freezer is off all winter",remember:"Remember",remembered:"Added to memory.",empty:"Nothing is remembered yet.",edit:"Edit as text",text:"Memory as text, one fact on each line",save:"Save",saved:"Memory saved.",stale:"Memory changed while you were editing, so your text cannot be saved yet. Nothing that you typed is lost.",added:"Added since",removed:"Removed since",merge:"Bring these changes into my text"}});function Vn(s,t){return s.connection.sendMessagePromise({type:"brain/memory/add",text:t})}function Jn(s,t,e){return s.connection.sendMessagePromise({type:"brain/memory/set",text:t,revision:e})}var Zn,js=h(()=>{"use strict";se();Zn=vr("brain/memory/get")});function Zt(s){return s.split(/\r?\n/).filter(t=>t.trim())}function Xn(s){return Zt(s).map(t=>{let[,e,r]=Wa.exec(t)??[];return e&&new Date(e).toJSON()?.startsWith(e)&&r?{date:e,text:r}:{text:t}})}function Qn(s,t){return{added:Kr(Zt(t),Zt(s)),removed:Kr(Zt(s),Zt(t))}}function eo(s,{added:t,removed:e}){let r=Kr(s.trimEnd().split(`
`),e);return[...r,...Kr(t,r),""].join(`
`).replace(/^\n/,"")}function Kr(s,t){let e=[...s];for(let r of t){let i=e.indexOf(r);i>=0&&e.splice(i,1)}return e}var Wa,Ws=h(()=>{"use strict";Wa=/^(\d{4}-\d{2}-\d{2}):\s*(.+)$/});var nt,to=h(()=>{"use strict";w();E();re();X();P();N();De();L();D();he();js();Yr();Ws();nt=class extends R{constructor(){super(...arguments);this.action=new q(this)}render(){let{draft:e,latest:r,formats:i}=this,n=this.action.running!==void 0,o=r.revision!==e.base.revision&&!n;return a`<div class="stack">
      <div>
        <label for="text">${K.text}</label>
        <textarea
          id="text"
          aria-describedby="length"
          ?readonly=${n}
          .value=${e.text}
          @input=${l=>this.setText(pe(l))}
        ></textarea>
        <p id="length" class="secondary small">
          ${i.number(e.text.length)}/${i.number(r.limit)}
        </p>
      </div>
      ${o?this.renderConflict():this.action.renderFailure()}
      <div class="inline">
        ${_({label:K.save,look:"filled",busy:n,disabled:o,press:()=>this.save()})}
        ${_({label:x.cancel,disabled:n,press:()=>B(this,"brain-close")})}
      </div>
    </div>`}firstUpdated(){this.focusOn("textarea")}renderConflict(){let e=Qn(this.draft.base.text,this.latest.text),r=()=>{this.draft.base=this.latest,this.action.failure=void 0,this.setText(eo(this.draft.text,e)),this.focusOn("textarea")};return a`${Ve(K.stale)}
      ${["added","removed"].map(i=>e[i].length?a`<div>
              <p id=${i} class="secondary small">${K[i]}</p>
              <ul aria-labelledby=${i}>
                ${e[i].map(n=>a`<li>${n}</li>`)}
              </ul>
            </div>`:p)}
      <div>${_({label:K.merge,look:"tonal",press:r})}</div>`}setText(e){this.draft.text=e,this.requestUpdate()}async save(){let{text:e,base:r}=this.draft;await this.action.run("save",()=>Jn(this.hass,e,r.revision)),B(this,"brain-changed"),!this.action.failure&&(le({text:K.saved}),B(this,"brain-close"))}};nt.styles=[k,ee,y`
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
    `],c([b({attribute:!1})],nt.prototype,"draft",2),c([b({attribute:!1})],nt.prototype,"latest",2),nt=c([u("brain-memory-editor")],nt)});var Zr,Tt,ro=h(()=>{"use strict";w();E();X();P();N();De();Rr();Oe();se();D();he();js();to();Yr();Ws();Tt=class extends R{constructor(){super(...arguments);this.fact="";this.memory=new G(this,Zn);this.action=new q(this);this.refresh=()=>this.memory.refresh();this.toasts=new Ce(this);this.newestToast=this.toasts.about().at(-1)}willUpdate(){let e=this.toasts.about().at(-1);e&&e!==this.newestToast&&!this.action.running&&this.refresh(),this.newestToast=e}render(){let{state:e}=this.memory;return e.is!=="loaded"?a`<ha-card>${ue(e,this.refresh)}</ha-card>`:a`<ha-card>
      <section class="stack" aria-labelledby="heading">
        <h3 id="heading">${K.heading}</h3>
        <p class="secondary">${K.purpose}</p>
        ${Zr?this.renderEditor(e.data):this.renderDocument(e.data)}
      </section>
    </ha-card>`}renderEditor(e){return a`<brain-memory-editor
      .hass=${this.hass}
      .draft=${Zr}
      .latest=${e}
      @brain-changed=${this.refresh}
      @brain-close=${this.close}
    ></brain-memory-editor>`}renderDocument(e){let r=()=>{Zr={base:e,text:e.text},this.requestUpdate()};return a`
      ${this.renderLines(e.text)}
      <div>
        <label for="fact">${K.add}</label>
        <input
          id="fact"
          autocomplete="off"
          maxlength=${_r}
          placeholder=${K.example}
          .value=${this.fact}
          @input=${i=>this.fact=pe(i)}
          @keydown=${({key:i,isComposing:n})=>i==="Enter"&&!n&&this.add()}
        />
      </div>
      ${this.action.renderFailure()}
      <div class="inline spread">
        ${_({label:K.remember,look:"filled",busy:this.action.running!==void 0,disabled:!this.fact.trim(),press:()=>this.add()})}
        ${_({id:"edit",label:K.edit,press:r})}
      </div>
    `}renderLines(e){let r=Xn(e);return r.length?a`<ul class="lines stack" tabindex="0" aria-labelledby="heading">
      ${r.map(({date:i,text:n})=>a`<li>
            <p>${n}</p>
            ${i?a`<time class="secondary small" datetime=${i}>${this.formats.date(i)}</time>`:p}
          </li>`)}
    </ul>`:a`<p class="lines secondary">${K.empty}</p>`}async add(){let{fact:e}=this;e.trim()&&await this.action.run("add",async()=>{await Vn(this.hass,e),this.fact===e&&(this.fact=""),le({text:K.remembered}),await this.refresh(),await this.updateComplete,this.renderRoot.querySelector("li:last-child")?.scrollIntoView({block:"nearest"})})}close(){Zr=void 0,this.requestUpdate(),this.focusOn("#edit")}};Tt.styles=[k,ee,y`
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
    `],c([M()],Tt.prototype,"fact",2),Tt=c([u("brain-memory-view")],Tt)});var A,H,Vt,ke=h(()=>{"use strict";L();A={name:"Proposals",try:"Try it for a week",enable:"Enable it",keep:"Keep it",decline:"No thanks",yaml:"The exact YAML",addByHand:"You can add it yourself. This is what brAIn would have written:",openAutomation:"Open automation",expected:s=>`Expected to agree with you ${s} of the time.`,editsRule:"Edits your rule",change:"Change it",before:"Firings as it is",after:"Firings with the change",unknown:"Not known",diff:s=>`The change to ${s}`,added:"Added:",removed:"Removed:",changeByHand:"You can make the change yourself. The whole automation would read:",note:{label:"Why not? (optional)",example:"My partner works nights",help:"brAIn will not offer this again.",confirm:"Decline"},declined:s=>`Declined: ${s}`,onTrial:"On trial",trialOver:"Trial finished",trialProgress:"Trial progress",trialDay:(s,t)=>`Day ${s} of ${t}`,trialEnds:s=>`Ends ${s}`,trialEnded:s=>`Ended ${s}`,pending:s=>`${V(s,"firing")} too recent to grade.`,verdicts:{agreed:"Agreed",nothing:"Nothing happened",opposite:"You did the opposite"},readingDetail:"brAIn is looking for things you do by hand at about the same time each day.",empty:"No proposals right now",nearMisses:s=>`Nearly a habit (${s})`,waitingCount:s=>`${V(s,"proposal")} waiting for your answer`},H={press:"You, by hand",opposite:"You did the opposite",firing:"Would have fired",band:s=>`Within ${s} min`,matched:"Kept the habit",missed:"Missed",unreplayed:"Not replayed",kinds:{unseen:"Could not see",off_day:"Does not apply",upcoming:"Still to come"},summary:(s,t,e,r)=>`Your presses around ${s}, day by day. You kept the habit on ${t} of ${V(e,"day")}.`+(r?` brAIn could not see ${V(r,"other day")}.`:""),table:"Day by day",day:"Day",none:"None",oppositeAt:s=>`${s} (the opposite)`},Vt={name:"brAIn proposals",description:"Automations that brAIn offers from your habits, with the evidence for each.",limit:"Most proposals to show",compact:"Leave out the day-by-day picture"}});async function so(s){return(await s.connection.sendMessagePromise({type:"brain/scenes/rooms"})).rooms}function io(s,t){return s.connection.sendMessagePromise({type:"brain/scenes/design",area_id:t})}var no=h(()=>{"use strict"});var Q,Vr=h(()=>{"use strict";L();Q={pill:"Scenes",accept:"Add the scenes",open:"Open scenes",table:"What each light does in each scene",light:"Light",off:"Off",on:"On",skipped:(s,t)=>`Skipped ${s}: ${t}`,picker:"Design scenes for a room",room:(s,t)=>`${s}, ${V(t,"light")}`,loading:"Looking at your rooms\u2026",noRooms:"There are no areas yet. Put your lights in areas first."}});var _t,oo=h(()=>{"use strict";w();E();X();P();N();D();no();Vr();_t=class extends R{constructor(){super(...arguments);this.action=new q(this)}render(){let{rooms:e,action:r}=this,i=r.running&&!e;return a`<details @toggle=${this.load}>
      <summary><ha-icon icon="mdi:chevron-right"></ha-icon>${Q.picker}</summary>
      <div class="stack">
        ${i?a`<p class="secondary">${Q.loading}</p>`:p}
        ${e?.length===0?a`<p class="secondary">${Q.noRooms}</p>`:p}
        <div class="inline">${e?.map(n=>this.renderRoom(n))}</div>
        ${r.renderFailure()}
      </div>
    </details>`}renderRoom({area_id:e,name:r,lights:i}){return _({label:Q.room(r,i),look:i>1?"tonal":"plain",busy:this.action.running===`design ${e}`,disabled:this.action.running!==void 0,press:()=>this.action.run(`design ${e}`,()=>this.design(e))})}get details(){return this.renderRoot.querySelector("details")}load(){this.details?.open&&this.action.run("rooms",async()=>{let e=await so(this.hass);this.rooms=e.sort((r,i)=>i.lights-r.lights||r.name.localeCompare(i.name))})}async design(e){let{id:r}=await io(this.hass,e);this.details?.removeAttribute("open"),this.dispatchEvent(new CustomEvent("brain-designed",{detail:r}))}};_t.styles=[k,y`
      :host {
        padding: 4px 12px;
      }
      details[open] {
        padding-bottom: 8px;
      }
      .button {
        max-width: 100%;
      }
    `],c([M()],_t.prototype,"rooms",2),_t=c([u("brain-room-picker")],_t)});var ce,Jr=h(()=>{"use strict";ce={pill:"Playbook",group:(s,t)=>`${s} (${t})`,rehearse:"Rehearse it",rehearsing:"Reading the house\u2026",harmless:"This is the house as it is now. Nothing was switched or sent.",message:"The message would read:",detectors:"Detectors",now:s=>`Now ${s}`}});var Xr,ao=h(()=>{$e();mr();$s();Xr=gt(class extends Se{constructor(s){if(super(s),s.type!==oe.PROPERTY&&s.type!==oe.ATTRIBUTE&&s.type!==oe.BOOLEAN_ATTRIBUTE)throw Error("The `live` directive is not allowed on child or event bindings");if(!zi(s))throw Error("`live` bindings can only contain a single expression")}render(s){return s}update(s,[t]){if(t===J||t===p)return t;let e=s.element,r=s.name;if(s.type===oe.PROPERTY){if(t===e[r])return J}else if(s.type===oe.BOOLEAN_ATTRIBUTE){if(!!t===e.hasAttribute(r))return J}else if(s.type===oe.ATTRIBUTE&&e.getAttribute(r)===t+"")return J;return hr(s),t}})});var Gs=h(()=>{ao()});function lo(s,t,e,r){return s.connection.sendMessagePromise({type:"brain/proposals/tick",proposal_id:t,entity_id:e,ticked:r})}function po(s,t){return s.connection.sendMessagePromise({type:"brain/proposals/rehearse",proposal_id:t})}var Ys=h(()=>{"use strict"});var Ue,co=h(()=>{"use strict";w();E();X();P();N();D();Ys();Jr();Ue=class extends R{constructor(){super(...arguments);this.proposalId="";this.revision="";this.action=new q(this)}updated(e){e.has("revision")&&this.load()}render(){let{rehearsal:e,action:r}=this;return a`<details @toggle=${this.load}>
      <summary><ha-icon icon="mdi:chevron-right"></ha-icon>${ce.rehearse}</summary>
      <div class="stack" aria-live="polite">
        ${r.running&&!e?a`<p class="secondary">${ce.rehearsing}</p>`:p}
        ${r.renderFailure()} ${e?this.renderRehearsal(e):p}
      </div>
    </details>`}renderRehearsal({message:e,detectors:r,calls:i}){return a`<p class="secondary">${ce.harmless} ${ce.message}</p>
      <blockquote>${e}</blockquote>
      ${this.renderTable(ce.detectors,r)}
      ${i.map(({label:n,targets:o})=>this.renderTable(n,o))}`}renderTable(e,r){let i=r.map(({name:n,state:o,outcome:l,outcome_label:d})=>{let m=l==="unreachable"?"bad":l==="changes"?"accent":void 0;return a`<tr>
        <th scope="row">
          ${n} ${o?a`<div class="secondary small">${ce.now(o)}</div>`:p}
        </th>
        <td class="count">${z(d,m)}</td>
      </tr>`});return a`<table>
      <caption>
        ${e}
      </caption>
      <tbody>
        ${i}
      </tbody>
    </table>`}load(){if(!this.renderRoot.querySelector("details")?.open){this.rehearsal=void 0;return}this.action.run("rehearse",async()=>{this.rehearsal=await po(this.hass,this.proposalId)})}};Ue.styles=[k,y`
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
    `],c([b()],Ue.prototype,"proposalId",2),c([b()],Ue.prototype,"revision",2),c([M()],Ue.prototype,"rehearsal",2),Ue=c([u("brain-rehearsal")],Ue)});var Ga,ot,mo=h(()=>{"use strict";w();E();Gs();Lt();X();P();N();D();Ys();Jr();co();Ga=4,ot=class extends R{constructor(){super(...arguments);this.proposalId="";this.action=new q(this);this.queue=Promise.resolve();this.pending=new Map;this.opened=new Map}render(){let{groups:e,always:r,never:i,caveat:n}=this.playbook;return a`<div class="stack">
      <div>
        ${ae(e,({role:o})=>o,o=>this.renderGroup(o))}
      </div>
      ${this.action.renderFailure()} ${we(i,"mdi:shield-lock-outline")}
      <p class="secondary">${r} ${n}</p>
      <brain-rehearsal
        .hass=${this.hass}
        .proposalId=${this.proposalId}
        .revision=${e.map(({count:o})=>o).join()}
      ></brain-rehearsal>
    </div>`}renderGroup({role:e,label:r,count:i,targets:n}){this.opened.has(e)||this.opened.set(e,n.length<=Ga||n.some(l=>l.skipped));let o=ae(n,({entity_id:l})=>l,l=>this.renderTarget(l));return j(ce.group(r,i),a`<ul>
        ${o}
      </ul>`,this.opened.get(e))}renderTarget({entity_id:e,name:r,ticked:i,skipped:n}){return a`<li>
      <label>
        <input
          type="checkbox"
          .checked=${Xr(this.pending.get(e)??i)}
          ?disabled=${n!==null}
          @change=${({target:o})=>this.tick(e,o.checked)}
        />
        <span class="inline">${r} ${n?z(n,"warning"):p}</span>
      </label>
    </li>`}tick(e,r){this.pending.set(e,r),this.queue=this.queue.then(async()=>{await this.action.run("tick",()=>lo(this.hass,this.proposalId,e,r)),this.pending.get(e)===r&&this.pending.delete(e),this.requestUpdate()})}};ot.styles=[k,y`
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
    `],c([b()],ot.prototype,"proposalId",2),c([b({attribute:!1})],ot.prototype,"playbook",2),ot=c([u("brain-playbook")],ot)});var ho,Ya,uo,fo=h(()=>{$e();mr();ho="important",Ya=" !"+ho,uo=gt(class extends Se{constructor(s){if(super(s),s.type!==oe.ATTRIBUTE||s.name!=="style"||s.strings?.length>2)throw Error("The `styleMap` directive must be used in the `style` attribute and must be the only part in the attribute.")}render(s){return Object.keys(s).reduce((t,e)=>{let r=s[e];return r==null?t:t+`${e=e.includes("-")?e:e.replace(/(?:^(webkit|moz|ms|o)|)(?=[A-Z])/g,"-$&").toLowerCase()}:${r};`},"")}update(s,[t]){let{style:e}=s.element;if(this.ft===void 0)return this.ft=new Set(Object.keys(t)),this.render(t);for(let r of this.ft)t[r]==null&&(this.ft.delete(r),r.includes("-")?e.removeProperty(r):e[r]=null);for(let r in t){let i=t[r];if(i!=null){this.ft.add(r);let n=typeof i=="string"&&i.endsWith(Ya);r.includes("-")||n?e.setProperty(r,n?i.slice(0,-11):i,n?ho:""):e[r]=i}}return J}})});var go=h(()=>{fo()});var Ka,bo,Rt,yo=h(()=>{"use strict";w();E();go();N();D();Vr();Ka=[255,244,224],bo=.7,Rt=class extends R{render(){let{moods:t,lights:e,skipped:r}=this.design,i=e.map(({name:n,cells:o})=>a`<tr>
          <th scope="row">${n}</th>
          ${o.map(l=>this.renderCell(l))}
        </tr>`);return a`<table aria-label=${Q.table}>
        <thead>
          <tr>
            <th scope="col">${Q.light}</th>
            ${t.map(({label:n})=>a`<th scope="col" class="mood">${n}</th>`)}
          </tr>
        </thead>
        <tbody>
          ${i}
        </tbody>
      </table>
      ${r.length?a`<ul class="secondary">
              ${r.map(({name:n,reason:o})=>a`<li>${Q.skipped(n,o)}</li>`)}
            </ul>`:p}`}renderCell({on:t,rgb:e,brightness_pct:r,label:i}){let n=bo+(1-bo)*(r??100)/100,o=(e??Ka).map(d=>Math.round(d*n)),l=r===null?Q.on:this.formats.percent(r/100);return a`<td class="mood" title=${i}>
      <span
        class="swatch ${t?"":"off"}"
        role="img"
        aria-label=${i}
        style=${uo({background:t?`rgb(${o.join()})`:void 0})}
      ></span>
      <span class="secondary small" aria-hidden="true">${t?l:Q.off}</span>
    </td>`}};Rt.styles=[k,y`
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
      ul {
        margin-top: 8px;
      }
    `],c([b({attribute:!1})],Rt.prototype,"design",2),Rt=c([u("brain-swatches")],Rt)});var Te,vo=h(()=>{"use strict";w();E();P();L();D();Te=class extends Y{constructor(){super(...arguments);this.text="";this.label="";this.outcome=""}render(){return a`
      <pre dir="ltr" tabindex="0" role="group" aria-label=${this.label}>${this.text}</pre>
      <div class="inline">
        <span class="secondary small" role="status">${this.outcome}</span>
        ${_({label:x.copy,press:()=>this.copy()})}
      </div>
    `}async copy(){try{await navigator.clipboard.writeText(this.text),this.outcome=x.copied}catch{this.outcome=this.copySelection()?x.copied:x.copyByHand}}copySelection(){let e=i=>{i.clipboardData?.setData("text/plain",this.text),i.preventDefault()};getSelection()?.selectAllChildren(this.block),document.addEventListener("copy",e);let r=document.execCommand("copy");return document.removeEventListener("copy",e),r&&getSelection()?.removeAllRanges(),r}};Te.styles=[k,y`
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
    `],c([b()],Te.prototype,"text",2),c([b()],Te.prototype,"label",2),c([M()],Te.prototype,"outcome",2),c([ar("pre")],Te.prototype,"block",2),Te=c([u("brain-code")],Te)});function Za(s){let t=a`<code>${s.startsWith("@@")?"\u2026":s.slice(1)}</code>`;switch(s[0]){case"+":return a`<ins><span class="unseen-text">${A.added}</span>${t}</ins>`;case"-":return a`<del><span class="unseen-text">${A.removed}</span>${t}</del>`;default:return a`<div class="secondary">${t}</div>`}}var at,$o=h(()=>{"use strict";w();E();D();ke();at=class extends Y{constructor(){super(...arguments);this.text="";this.label=""}render(){return a`<p id="label" class="secondary small">${this.label}</p>
      <div class="scroll" dir="ltr" tabindex="0" role="group" aria-labelledby="label">
        <div class="lines">
          ${this.text.replace(/^@@.*\r?\n/,"").trimEnd().split(/\r?\n/).map(Za)}
        </div>
      </div>`}};at.styles=[k,y`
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
    `],c([b()],at.prototype,"text",2),c([b()],at.prototype,"label",2),at=c([u("brain-diff")],at)});var xo,wo=h(()=>{"use strict";w();xo=y`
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
`});function Ks(s){return s.kind!=="counted"?H.kinds[s.kind]:s.matched?H.matched:H.missed}function Zs(s,t){return s.presses.map(({at:r,opposite:i})=>i?H.oppositeAt(t.time(r)):t.time(r)).join(", ")||(s.kind==="unseen"?H.kinds.unseen:H.none)}function Vs(s,t){return s.firings.map(({at:r,verdict:i})=>i?`${t.time(r)} (${A.verdicts[i]})`:t.time(r)).join(", ")||(s.replayed?H.none:H.unreplayed)}function ko(s,t){return a`<table class="small" aria-label=${H.table}>
    <thead>
      <tr>
        <th scope="col">${H.day}</th>
        <th scope="col">${H.press}</th>
        <th scope="col">${H.firing}</th>
      </tr>
    </thead>
    <tbody>
      ${[...s.days].reverse().map(e=>a`<tr>
            <th scope="row">
              ${t.day(e.date,"short")}
              <div class="secondary">${Ks(e)}</div>
            </th>
            <td>${Zs(e,t)}</td>
            <td>${Vs(e,t)}</td>
          </tr>`)}
    </tbody>
  </table>`}var Js=h(()=>{"use strict";w();ke()});function To(s){return s.kind==="counted"&&!s.replayed}function Va(s){return s.matched?"matched":"missed"}var Et,_o=h(()=>{"use strict";w();E();N();D();ke();wo();Js();Et=class extends R{render(){let{anchor:t,reach:e,tolerance:r,days:i}=this.strip,{formats:n}=this,o=i.filter(m=>m.kind==="counted"),l=H.summary(n.clock(t),o.filter(m=>m.matched).length,o.length,i.filter(m=>m.kind==="unseen").length),d=new Set([i[0],i.at(-1)]);return a`
      <div class="chart small secondary" dir="ltr" role="img" aria-label=${l}>
        <div class="times">
          ${[-e,0,e].map(m=>a`<span>${n.clock(t,m)}</span>`)}
        </div>
        <div class="plot">
          <div class="band" style="height: ${r/e*100}%"></div>
          ${i.map(m=>this.renderDay(m))}
        </div>
        <div class="dates">
          ${[...d].map(m=>m&&a`<span>${n.day(m.date)}</span>`)}
        </div>
      </div>
      ${this.renderLegend()}
    `}renderDay(t){let{formats:e}=this,r=[`${e.day(t.date,"short")}: ${Ks(t)}`,`${H.press}: ${Zs(t,e)}`,`${H.firing}: ${Vs(t,e)}`].join(`
`);return a`<div class="day ${t.kind}" title=${r}>
      ${To(t)?this.renderMark("unreplayed",0):p}
      ${t.firings.map(({offset:i})=>this.renderMark("firing",i))}
      ${t.presses.map(({offset:i,opposite:n})=>this.renderMark(n?"opposite":"press",i))}
      ${t.kind==="counted"?a`<i class="tally ${Va(t)}"></i>`:p}
    </div>`}renderMark(t,e){let r=Math.min(Math.max(e/this.strip.reach,-1),1)*50+50;return a`<i class="mark ${t}" style="top: ${r}%"></i>`}renderLegend(){let{days:t,tolerance:e}=this.strip,r=t.flatMap(o=>o.presses),i=t.filter(o=>o.kind==="counted"),n=[["press",H.press,r.some(o=>!o.opposite)],["opposite",H.opposite,r.some(o=>o.opposite)],["firing",H.firing,t.some(o=>o.firings.length>0)],["unreplayed",H.unreplayed,t.some(To)],["band",H.band(e),!0],["matched",H.matched,i.some(o=>o.matched)],["missed",H.missed,i.some(o=>!o.matched)],...Object.entries(H.kinds).map(([o,l])=>[o,l,t.some(d=>d.kind===o)])];return a`<ul class="legend small secondary" aria-hidden="true">
      ${n.map(([o,l,d])=>d?a`<li><i class="key ${o}"></i>${l}</li>`:p)}
    </ul>`}};Et.styles=[k,xo],c([b({attribute:!1})],Et.prototype,"strip",2),Et=c([u("brain-strip")],Et)});var Ro,Ja,St,Eo=h(()=>{"use strict";w();E();P();N();D();ke();Ro=864e5,Ja=[["agreed","mdi:check-circle"],["nothing","mdi:minus-circle-outline"],["opposite","mdi:close-circle"]],St=class extends R{render(){let{started:t,ends:e,finished:r,pending:i,reason:n,summary:o,agreed:l}=this.trial,d=Date.parse(e)-Date.parse(t),m=Math.max(Date.now()-Date.parse(t),0),g=Math.round(d/Ro),f=Math.min(Math.floor(m/Ro)+1,g),S=this.formats.dateTime(e);return a`<div class="stack">
      <div class="inline spread">
        <strong>${r?A.trialOver:A.trialDay(f,g)}</strong>
        <span class="secondary small">
          ${r?A.trialEnded(S):A.trialEnds(S)}
        </span>
      </div>
      ${pr(A.trialProgress,r?1:m/d)}
      <p>${o} ${n&&!o.includes(n)?n:p}</p>
      ${l===null?p:this.renderVerdicts()}
      ${i?a`<p class="secondary small">${A.pending(i)}</p>`:p}
    </div>`}renderVerdicts(){return a`<ul class="inline">
      ${Ja.map(([t,e])=>a`<li>
            <ha-icon class=${t} .icon=${e}></ha-icon>
            ${A.verdicts[t]} <strong>${this.trial[t]}</strong>
          </li>`)}
    </ul>`}};St.styles=[k,y`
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
    `],c([b({attribute:!1})],St.prototype,"trial",2),St=c([u("brain-trial")],St)});var Le,So=h(()=>{"use strict";w();E();Jr();mo();Vr();yo();X();vo();P();qs();Rr();kr();st();$o();ke();_o();Js();Eo();Le=class extends fe{constructor(){super(...arguments);this.compact=!1;this.declining=!1}render(){let{hass:e,proposal:r}=this,{icon:i,title:n,evidence:o,trial:l,edits:d,diff:m,playbook:g,design:f}=r,S=this.compact?null:r.strip,{failure:C}=this.action,O=C?.of==="accept"&&C.code==="refused",Z=a`<brain-code .text=${r.yaml} .label=${A.yaml}></brain-code>`;return a`<article class="stack" aria-labelledby="title">
      <header>
        <ha-icon .icon=${i}></ha-icon>
        <div class="inline">
          <h3 id="title" tabindex="-1">${n}</h3>
          ${g?z(ce.pill,"bad"):p}
          ${f?z(Q.pill,"accent"):p}
          ${d?z(A.editsRule,"warning"):p}
          ${l?z(l.finished?A.trialOver:A.onTrial,"accent"):p}
        </div>
      </header>
      <p>${o}</p>
      ${S?a`<brain-strip .hass=${e} .strip=${S}></brain-strip>`:p}
      ${g?a`<brain-playbook .hass=${e} .proposalId=${r.id} .playbook=${g}></brain-playbook>`:p}
      ${f?a`<brain-swatches .hass=${e} .design=${f}></brain-swatches>`:p}
      ${this.renderComparison()??this.renderReplay()}
      ${m?a`<brain-diff .text=${m} .label=${A.diff(d?.name??n)}></brain-diff>`:p}
      ${l?a`<brain-trial .hass=${e} .trial=${l}></brain-trial>`:p}
      <div class="details">
        ${S?j(H.table,ko(S,this.formats)):p}
        ${O||m?p:j(A.yaml,Z)}
      </div>
      ${this.action.renderFailure()}
      ${O?a`<p>${d?A.changeByHand:A.addByHand}</p>
              ${Z}`:p}
      ${this.declining?this.renderDecline():this.renderAnswers()}
    </article>`}renderComparison(){let{comparison:e,replay:r}=this.proposal;if(!e)return;let i=n=>n===null?A.unknown:this.formats.number(n);return a`${ft([[A.before,i(e.before)],[A.after,i(e.after)]])}
      <p class="secondary">${[e.summary,...r?.notes??[]].join(" ")}</p>`}renderReplay(){let{replay:e,expected_agreement:r}=this.proposal,i=e?[e.summary,...e.notes]:[];return r!==null&&i.push(A.expected(this.formats.percent(r))),i.length?a`<p class="secondary">${i.join(" ")}</p>`:p}renderAnswers(){let{running:e}=this.action,r=e!==void 0,{status:i,edits:n,design:o,trial_refusal:l}=this.proposal,d=i==="trialling",m=d?A.keep:A.enable,g=d||!!l;return a`${l&&!d?we(l):p}
      <div class="inline">
        ${g?p:_({label:A.try,look:"filled",busy:e==="trial",disabled:r,press:()=>this.action.run("trial",()=>vn(this.hass,this.proposal.id))})}
        ${_({label:n?A.change:o?Q.accept:m,look:g?"filled":"tonal",busy:e==="accept",disabled:r,press:()=>this.action.run("accept",()=>this.accept())})}
        ${_({id:"decline",label:A.decline,disabled:r,press:()=>this.declining=!0})}
      </div>`}renderDecline(){return a`<brain-note-form
      .wording=${A.note}
      .busy=${this.action.running==="decline"}
      @brain-confirm=${({detail:e})=>this.action.run("decline",()=>this.decline(e))}
      @brain-cancel=${this.cancelDecline}
    ></brain-note-form>`}async accept(){let{id:e,config:r}=this.proposal,{edit_id:i,summary:n}=await $n(this.hass,e),o=Array.isArray(r)?{label:Q.open,href:"/config/scene/dashboard"}:{label:A.openAutomation,href:`/config/automation/edit/${encodeURIComponent(r.id??"")}`},l=async d=>(await Hr(d,i)).summary;this.answered({text:n,undo:{id:i,run:l},link:o})}async decline(e){await xn(this.hass,this.proposal.id,e),this.answered({text:A.declined(this.proposal.title)})}cancelDecline(){this.declining=!1,this.focusOn("#decline")}};Le.styles=[fe.styles,y`
      header > div.inline {
        flex: 1;
        gap: 4px 8px;
      }
      h3 {
        margin-inline-end: auto;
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
    `],c([b({attribute:!1})],Le.prototype,"proposal",2),c([b({type:Boolean})],Le.prototype,"compact",2),c([M()],Le.prototype,"declining",2),Le=c([u("brain-proposal")],Le)});var At,Xs=h(()=>{"use strict";w();E();Lt();re();oo();Cs();P();L();Oe();st();ke();Nr();So();At=class extends de{constructor(){super("brain-proposal");this.compact=!1;this.name=A.name;this.topic=Ar}renderBoard({proposals:e,status:r}){let i=e.slice(0,this.limit),n=r.phase==="ready",o=r.explanation.map(l=>a`<p class="secondary">${l}</p>`);return a`
      <p class="unseen-text" role="status">${n?A.waitingCount(e.length):""}</p>
      ${n&&!this.embedded?this.frame(this.renderPicker()):p}
      ${ae(i,({id:l})=>l,l=>this.frame(this.renderRow(l)))}
      ${i.length?p:this.frame(this.renderStatus(r))}
      ${this.renderFooter(r,i.length,e.length,i.length?o:p)}
    `}answered(e){super.answered(e),e.detail.undo&&B(this,"brain-toast")}renderPicker(){return a`<brain-room-picker
      .hass=${this.hass}
      @brain-designed=${this.showDesign}
    ></brain-room-picker>`}async showDesign({detail:e}){await new Promise(requestAnimationFrame);let i=[...this.renderRoot.querySelectorAll("brain-proposal")].find(({proposal:n})=>n.id===e);i?.focus({preventScroll:!0}),i?.scrollIntoView({block:"center"})}renderRow(e){return a`<brain-proposal
      .hass=${this.hass}
      .proposal=${e}
      .compact=${this.compact}
      @brain-answered=${this.answered}
    ></brain-proposal>`}renderStatus(e){let r=e.explanation.map(n=>a`<p>${n}</p>`),i=e.near_misses;switch(e.phase){case"starting":return F(x.starting,r);case"unloaded":return wr();case"reading":return F(x.reading,a`<p>${A.readingDetail}</p>
            ${e.progress===null?p:pr(x.reading,e.progress)}`);case"ready":return a`${F(A.empty,r,"mdi:lightbulb-on-outline")}
        ${i.length?a`<div class="misses">
                ${j(A.nearMisses(i.length),kt(i))}
              </div>`:p}`}}};At.styles=[de.styles,y`
      .misses {
        padding: 0 16px 16px;
      }
    `],c([b({type:Boolean})],At.prototype,"compact",2),At=c([u("brain-proposal-list")],At)});var $,Ne=h(()=>{"use strict";L();$={name:"Replay",intro:"See when an automation would have fired, going by your history. Nothing is run.",source:"What to replay",own:"One of yours",paste:"Paste YAML",search:"Search your automations",automations:"Your automations",off:"Off",noAutomations:"You have no automations yet. Paste one to try it out.",noMatch:"No automation has that name.",more:s=>`${s} more. Type to narrow the list.`,yaml:"The YAML of one automation",example:`triggers:
  - trigger: sun
    event: sunset`,run:"Replay it",period:"How far back",days:s=>V(s,"day"),running:"Replaying your history",refused:"brAIn cannot replay this automation",pasted:"Pasted automation",open:"Open automation",window:(s,t)=>`Replayed from ${s} to ${t}.`,late:"The history does not reach further back.",atMost:s=>`At most ${s}`,cut:(s,t,e)=>`Only the newest ${t} of ${e} ${s} are drawn and listed. The counts are whole.`,firings:"firings",stops:"stopped triggers",fired:"Would have fired",stopped:"Stopped",byConditions:"Stopped by a condition",byMode:"Dropped by the mode",byCondition:s=>`Stopped by condition ${s}`,show:"Show on the timeline",unseen:"Could not see",undrawn:"Not all drawn",weekend:"Weekend",picture:"Days across, time of day down. The tables below give the same.",trigger:"Trigger",condition:"Condition",firedColumn:"Fired",byDay:"Day by day",day:"Day",partly:"partly seen",eachTime:"Each time"}});function lt(s,t){return s.states[t]?.attributes.friendly_name??t}var Qs,ze,Ao=h(()=>{"use strict";w();E();Gs();re();P();N();De();D();Ne();Qs=50;ze=class extends R{constructor(){super(...arguments);this.active=0}get all(){let{hass:e}=this,{compare:r}=new Intl.Collator(e.locale.language,{numeric:!0});return Object.keys(e.states).filter(i=>i.startsWith("automation.")).sort((i,n)=>r(lt(e,i),lt(e,n)))}get isOpen(){return this.query!==void 0||!this.value}render(){let{all:e,isOpen:r}=this;if(!e.length)return a`<p class="secondary">${$.noAutomations}</p>`;let i=(this.query??"").toLowerCase().split(/\s+/),n=e.filter(d=>{let m=`${lt(this.hass,d)} ${d}`.toLowerCase();return i.every(g=>m.includes(g))}),o=r?n.slice(0,Qs):[],l=n.length>Qs?$.more(n.length-Qs):"";return a`<div class="search">
        <ha-icon icon="mdi:magnify"></ha-icon>
        <input
          role="combobox"
          autocomplete="off"
          aria-autocomplete="list"
          aria-controls="options"
          aria-expanded=${o.length>0}
          aria-activedescendant=${o.length?`option-${this.active}`:p}
          aria-label=${$.search}
          placeholder=${$.search}
          .value=${Xr(this.query??(this.value?lt(this.hass,this.value):""))}
          @focus=${d=>d.target.select()}
          @click=${()=>this.find(this.query??"")}
          @input=${d=>this.find(pe(d))}
          @keydown=${d=>this.onKey(d,o)}
          @blur=${()=>this.value&&this.find(void 0)}
        />
      </div>
      <ul
        id="options"
        role="listbox"
        tabindex="-1"
        aria-label=${$.automations}
        ?hidden=${!o.length}
        @mousedown=${d=>d.preventDefault()}
      >
        ${o.map((d,m)=>this.renderOption(d,m))}
      </ul>
      <p class="secondary small" role="status">
        ${r?n.length?l:$.noMatch:""}
      </p>`}renderOption(e,r){return a`<li
      id="option-${r}"
      role="option"
      aria-selected=${r===this.active}
      @click=${()=>this.pick(e)}
    >
      <span>${lt(this.hass,e)}</span>
      ${this.hass.states[e]?.state==="off"?z($.off):p}
    </li>`}onKey(e,r){if(e.isComposing)return;let i={ArrowDown:1,ArrowUp:-1}[e.key],n=r[this.active];if(i){if(e.preventDefault(),!this.isOpen)return this.find("");this.active=(this.active+i+r.length)%(r.length||1),this.renderRoot.querySelector(`#option-${this.active}`)?.scrollIntoView({block:"nearest"})}else e.key==="Enter"&&n?this.pick(n):e.key==="Escape"&&this.find(void 0)}find(e){this.query=e,this.active=0}pick(e){this.find(void 0),B(this,"brain-pick",e)}};ze.styles=[k,ee,y`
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
    `],c([b()],ze.prototype,"value",2),c([M()],ze.prototype,"query",2),c([M()],ze.prototype,"active",2),ze=c([u("brain-automation-picker")],ze)});function Co(s){let t=new Map(s.triggers.map(({index:n,label:o})=>[n,o])),e=new Map(s.conditions.map(({index:n,label:o})=>[n,o])),r=n=>typeof n!="number"?n==="fired"?$.fired:$.byMode:`${$.byCondition(n+1)}: ${e.get(n)}`,i=(n,o,l)=>({at:n,outcome:l,trigger:t.get(o??-1)??"",verdict:r(l)});return[...s.firings.map((n,o)=>i(n,s.fired_by[o],"fired")),...s.stopped.map(({at:n,trigger:o,condition:l})=>i(n,o,l??"dropped"))].sort((n,o)=>Date.parse(o.at)-Date.parse(n.at))}function es(s){return[{kind:$.firings,times:s.firings,total:s.count??0},{kind:$.stops,times:s.stopped.map(({at:e})=>e),total:s.stopped_count??0}].filter(({times:e,total:r})=>e.length<r).map(({kind:e,times:r,total:i})=>({kind:e,total:i,shown:r.length,since:r[0]??s.end}))}function ti(s,t){let e=Date.parse(s.end)-t*Ee;return Date.parse(s.start)-e>6e4?e:void 0}function Mo(s,t,e){let r=ti(s,t),i=r??s.start,o=[...r?[{start:r,end:s.start}]:[],...s.gaps].map(l=>Qr(l.start,l.end,e));return[...Qr(i,s.end,e)].map(([l,d])=>({date:l,asked:d,unseen:o.map(m=>m.get(l)).filter(m=>m!==void 0)}))}function Qr(s,t,e){let[r,i]=[e.place(s),e.place(t)],n=new Map;for(let o=r.date;o<=i.date;o=Ut(o,1)){let l=o===r.date?r.minute:0;n.set(o,[l,Math.max(l,o===i.date?i.minute:ei)])}return n}function Po({asked:[s,t],unseen:e}){return e.length>0&&e.reduce((r,[i,n])=>r+n-i,0)>=t-s}var ei,ts=h(()=>{"use strict";ut();Ne();ei=1440});function Oo({triggers:s},t){return ri([$.trigger,$.firedColumn,$.stopped],s.map(({index:e,label:r,fired:i,stopped:n})=>[`${e+1}. ${r}`,[i,n]]),t)}function Do({conditions:s},t){return ri([$.condition,$.stopped],s.map(({index:e,label:r,stopped:i})=>[`${e+1}. ${r}`,[i]]),t)}function Ho({days:s},t,e){let r=t.map(i=>{let n=e.day(i.date,"short"),{fired:o=0,stopped:l=0}=s.find(({date:d})=>d===i.date)??{};return Po(i)&&!o&&!l?[n]:[i.unseen.length?`${n} (${$.partly})`:n,[o,l]]});return ri([$.day,$.firedColumn,$.stopped],r.reverse(),e)}function ri([s,...t],e,r){return e.length?a`<table aria-label=${s??p}>
    <thead>
      <tr>
        <th scope="col">${s}</th>
        ${t.map(i=>a`<th scope="col" class="count">${i}</th>`)}
      </tr>
    </thead>
    <tbody>
      ${e.map(([i,n])=>a`<tr>
            <th scope="row">${i}</th>
            ${n?.map(o=>a`<td class="count">${r.number(o)}</td>`)??a`<td class="count secondary" colspan=${t.length}>${$.unseen}</td>`}
          </tr>`)}
    </tbody>
  </table>`:p}var Io=h(()=>{"use strict";w();Ne();ts()});function Bo({outcome:s}){return typeof s=="number"?"stopped":s}function Uo(s){return new Date(s).getUTCDay()%6===0}function ii(s){return`${s/ei*100}%`}function si(s,t){if(!t)return p;let[e,r]=t;return a`<i
    class="shade ${s}"
    style="top: ${ii(e)}; height: ${ii(r-e)}"
  ></i>`}var Xa,Qa,qe,Lo=h(()=>{"use strict";w();E();N();D();Ne();ts();Xa=[0,6,12,18,24],Qa=4,qe=class extends R{constructor(){super(...arguments);this.columns=[];this.marks=[]}render(){let{columns:e,formats:r,replay:i}=this,n=new Map(e.map(({date:m})=>[m,[]]));for(let m of this.marks){let{date:g,minute:f}=r.place(m.at);n.get(g)?.push(this.renderMark(m,f))}let[o]=es(i).sort((m,g)=>Date.parse(g.since)-Date.parse(m.since)),l=o&&Qr(i.start,o.since,r),d=Math.ceil(e.length/Qa);return a`
      <div
        class="chart small secondary"
        dir="ltr"
        role="img"
        aria-label="${i.summary} ${$.picture}"
      >
        <div class="times">
          ${Xa.map(m=>a`<span>${r.clock("00:00",m*60)}</span>`)}
        </div>
        <div class="plot">
          ${e.map(({date:m,asked:g,unseen:f},S)=>a`<div class="day" title=${r.day(m,"short")}>
                ${si(Uo(m)?"asked weekend":"asked",g)}
                ${si("undrawn",l?.get(m))}
                ${f.map(C=>si("unseen",C))} ${n.get(m)}
                ${S%d===Math.floor((d-1)/2)?a`<span class="date">${r.day(m)}</span>`:p}
              </div>`)}
        </div>
      </div>
      ${this.renderLegend(l!==void 0)}
    `}renderMark(e,r){return a`<i
      class="mark ${Bo(e)}"
      style="top: ${ii(r)}"
      title="${this.formats.dateTime(e.at)}&#10;${e.trigger}&#10;${e.verdict}"
    ></i>`}renderLegend(e){let r=new Set(this.marks.map(Bo));this.columns.some(({unseen:n})=>n.length)&&r.add("unseen"),this.columns.some(({date:n})=>Uo(n))&&r.add("weekend"),e&&r.add("undrawn");let i=Object.entries({fired:$.fired,stopped:$.byConditions,dropped:$.byMode,unseen:$.unseen,undrawn:$.undrawn,weekend:$.weekend});return a`<ul class="inline small secondary" aria-hidden="true">
      ${i.map(([n,o])=>r.has(n)?a`<li><i class="key ${n}"></i>${o}</li>`:p)}
    </ul>`}};qe.styles=[k,y`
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
    `],c([b({attribute:!1})],qe.prototype,"replay",2),c([b({attribute:!1})],qe.prototype,"columns",2),c([b({attribute:!1})],qe.prototype,"marks",2),qe=c([u("brain-timeline")],qe)});var No,_e,zo=h(()=>{"use strict";w();E();X();P();N();De();Fs();L();Mr();D();Ne();ts();Io();Lo();No=20,_e=class extends R{constructor(){super(...arguments);this.offset=0}willUpdate(e){e.has("replay")&&this.narrow(void 0)}render(){let{replay:e,formats:r,only:i}=this,n=Mo(e,this.days,r),o=Co(e).filter(({outcome:d})=>i===void 0||d===i),l=[$.window(r.dateTime(e.start),r.dateTime(e.end))];return ti(e,this.days)&&l.push($.late),a`<div class="stack">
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
      ${es(e).map(({kind:d,shown:m,total:g})=>we($.cut(d,r.number(m),r.number(g))))}
      ${Oo(e,r)} ${Do(e,r)}
      <div>
        ${o.length?j($.eachTime,this.renderMarks(o)):p}
        ${j($.byDay,Ho(e,n,r))}
        ${Br(e.gaps,r)}
      </div>
    </div>`}renderFigures(){let{replay:e,formats:r}=this,i=r.number(e.count??0),n=e.conditions.reduce((l,{stopped:d})=>l+d,0),o=[[$.fired,e.upper_bound?$.atMost(i):i]];return e.conditions.length&&o.push([$.byConditions,r.number(n)]),e.dropped_count&&o.push([$.byMode,r.number(e.dropped_count)]),ft(o)}renderChips(){let{count:e,conditions:r,dropped_count:i}=this.replay,o=[["fired",$.firedColumn,e],...r.map(({index:l,stopped:d})=>[l,$.byCondition(l+1),d]),["dropped",$.byMode,i]].filter(([,,l])=>l).map(([l,d])=>({value:l,label:d}));return o.length<2?p:(o.unshift({value:void 0,label:x.all}),tt($.show,o,this.only,l=>this.narrow(l)))}renderMarks(e){let{formats:r,offset:i}=this,n=o=>this.offset=o;return a`<ul aria-label=${$.eachTime}>
        ${e.slice(i,i+No).map(({at:o,trigger:l,verdict:d})=>a`<li>
              <p>${d}</p>
              <p class="secondary small">
                ${r.day(r.place(o).date,"short")}, ${r.time(o,"2-digit")} ·
                ${l}
              </p>
            </li>`)}
      </ul>
      ${xt({offset:i,size:No,total:e.length,turn:n},r)}`}narrow(e){this.only=e,this.offset=0}};_e.styles=[k,ee,y`
      li {
        padding: 6px 0;
      }
      li + li {
        border-top: 1px solid var(--divider-color);
      }
      .count {
        width: 72px;
      }
    `],c([b({attribute:!1})],_e.prototype,"replay",2),c([b({attribute:!1})],_e.prototype,"days",2),c([M()],_e.prototype,"only",2),c([M()],_e.prototype,"offset",2),_e=c([u("brain-replay-result")],_e)});var qo,el,Fo,rs,Re,jo=h(()=>{"use strict";w();E();X();P();N();De();Oe();se();D();Ne();Ao();zo();qo="/brain/replay",el=[1,7,14,30],Fo=["location-changed","popstate"],rs="",Re=class extends R{constructor(){super(...arguments);this.pasting=!1;this.days=14;this.replay=new G(this,async(e,r)=>{let{request:i}=this;i&&r(await e.sendMessagePromise({type:"brain/replay",...i}))});this.followAddress=()=>{let e=new URLSearchParams(location.search).get("entity_id")||void 0;location.pathname.startsWith(qo)&&e!==this.entityId&&this.ask({entityId:e,pasting:!1})}}get request(){let{days:e,entityId:r,yaml:i}=this;return this.pasting?i===void 0?void 0:{yaml:i,days:e}:r?{entity_id:r,days:e}:void 0}connectedCallback(){super.connectedCallback();for(let e of Fo)window.addEventListener(e,this.followAddress);this.followAddress()}disconnectedCallback(){super.disconnectedCallback();for(let e of Fo)window.removeEventListener(e,this.followAddress)}render(){let e=[{value:!1,label:$.own},{value:!0,label:$.paste}],r=el.map(i=>({value:i,label:$.days(i)}));return a`<div class="stack">
      <ha-card>
        <div class="body stack">
          <p class="secondary">${$.intro}</p>
          ${tt($.source,e,this.pasting,i=>this.ask({pasting:i}))}
          ${this.pasting?this.renderPaste():this.renderPicker()}
          <div class="inline spread">
            ${tt($.period,r,this.days,i=>this.ask({days:i}))}
            ${this.pasting?_({label:$.run,look:"filled",busy:this.isRunning,press:()=>this.ask({yaml:rs})}):p}
          </div>
        </div>
      </ha-card>
      <p class="unseen-text" role="status">
        ${this.isRunning?$.running:this.replay.data?.summary}
      </p>
      ${this.request?a`<ha-card>${this.renderAnswer()}</ha-card>`:p}
    </div>`}get isRunning(){return this.request!==void 0&&this.replay.state.is==="loading"}renderPicker(){return a`<brain-automation-picker
      .hass=${this.hass}
      value=${this.entityId??p}
      @brain-pick=${({detail:e})=>{history.replaceState(history.state,"",`${qo}?entity_id=${e}`),this.ask({entityId:e})}}
    ></brain-automation-picker>`}renderPaste(){return a`<textarea
      dir="ltr"
      wrap="off"
      spellcheck="false"
      autocapitalize="off"
      autocomplete="off"
      aria-label=${$.yaml}
      placeholder=${$.example}
      .value=${rs}
      @input=${e=>rs=pe(e)}
      @keydown=${({key:e,ctrlKey:r,metaKey:i})=>{e==="Enter"&&(r||i)&&this.ask({yaml:rs})}}
    ></textarea>`}renderAnswer(){let{state:e}=this.replay;if(e.is==="loading")return F($.running);if(e.is==="failed"&&["refused","not_found"].includes(e.code))return a`<div class="body">${Ve(e.message)}</div>`;if(e.is!=="loaded")return ue(e,()=>this.ask({}));let{hass:r,days:i}=this,{data:n}=e;if(!n.replayable)return F($.refused,a`<p>${n.reason}</p>`,"mdi:help-circle-outline");let o=this.pasting?void 0:this.entityId,l=o&&r.states[o]?.attributes.id;return a`<section class="body" aria-labelledby="title">
      <header class="inline spread">
        <h3 id="title">${o?lt(r,o):$.pasted}</h3>
        ${l?a`<a href="/config/automation/edit/${encodeURIComponent(l)}">${$.open}</a>`:p}
      </header>
      <brain-replay-result .hass=${r} .replay=${n} .days=${i}></brain-replay-result>
    </section>`}ask(e){Object.assign(this,e),this.replay.restart()}};Re.styles=[k,ee,y`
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
    `],c([M()],Re.prototype,"pasting",2),c([M()],Re.prototype,"entityId",2),c([M()],Re.prototype,"yaml",2),c([M()],Re.prototype,"days",2),Re=c([u("brain-replay-view")],Re)});var ss,Wo=h(()=>{"use strict";w();Cr();Rn();te();Kn();Pe();Us();Yr();ro();ke();Xs();Ne();jo();ss=[{path:"proposals",label:A.name,count:({proposals:s})=>s.data?.proposals.length,render:(s,{proposals:t})=>a`<brain-proposal-list
        .hass=${s}
        .board=${t.state}
        @brain-retry=${()=>t.refresh()}
      ></brain-proposal-list>`},{path:"findings",label:T.name,count:({findings:{data:s}})=>s&&s.findings.length+s.guesses.length,render:(s,{findings:t})=>a`<brain-finding-list
        .hass=${s}
        .board=${t.state}
        @brain-retry=${()=>t.refresh()}
      ></brain-finding-list>`},{path:"replay",label:$.name,render:s=>a`<brain-replay-view .hass=${s}></brain-replay-view>`},{path:"activity",label:U.name,render:s=>a`<brain-activity-view .hass=${s}></brain-activity-view>`},{path:"memory",label:K.name,render:s=>a`<brain-memory-view .hass=${s}></brain-memory-view>`},{path:"diagnostics",label:v.name,render:s=>a`<brain-diagnostics-view .hass=${s}></brain-diagnostics-view>`}]});var dt,Go=h(()=>{"use strict";w();E();Xe();re();st();P();N();vs();se();D();_s();Ls();wn();Wo();dt=class extends R{constructor(){super(...arguments);this.narrow=!1;this.boards={proposals:new G(this,Ie),findings:new G(this,vt)}}get tab(){let e=this.route?.path.split("/")[1];return ss.find(r=>r.path===e)??ss[0]}render(){let{hass:e,tab:r,boards:i}=this,n=ss.map(({path:l,label:d,count:m})=>({path:l,label:d,count:m?.(i)})),o=this.narrow||e.dockedSidebar==="always_hidden";return a`
      <header>
        <div class="toolbar">
          ${o&&!e.kioskMode?Ze("mdi:menu",Be.menu,()=>B(this,"hass-toggle-menu")):p}
          <h1>${Be.name}</h1>
          <a
            class="button icon"
            href="/config/integrations/integration/brain"
            aria-label=${Be.settings}
            title=${Be.settings}
            ><ha-icon icon="mdi:cog-outline"></ha-icon
          ></a>
        </div>
        <brain-tab-bar .links=${n} .current=${r.path}></brain-tab-bar>
      </header>
      <main tabindex="-1" aria-label=${r.label} @brain-toast=${this.focusToast}>
        <div class="stack">
          <h2 class="unseen-text">${r.label}</h2>
          ${cr(e)} ${r.render(e,i)}
        </div>
        <brain-toaster .hass=${e}></brain-toaster>
      </main>
    `}focusToast(){this.renderRoot.querySelector("brain-toaster")?.focusNewest()}};dt.styles=[k,y`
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
    `],c([b({type:Boolean})],dt.prototype,"narrow",2),c([b({attribute:!1})],dt.prototype,"route",2),dt=c([u("brain-panel")],dt)});var Ko,Yo,tl,rl,is,Zo=h(()=>{"use strict";w();E();gs();Rs();Ss();se();st();ke();Xs();Ko="brain-proposals-card",Yo=br({max_proposals:gr(Vt.limit),compact:Es(Vt.compact)}),tl=9,rl=5,is=class extends Me{constructor(){super(...arguments);this.board=new G(this,Ie);this.form=Yo;this.topic=Ar}static getConfigForm(){return Yo}static getStubConfig(){return{title:A.name}}rowsSize({proposals:e}){let{compact:r,max_proposals:i}=this.config;return e.slice(0,i).length*(r?rl:tl)}renderList(){return a`<brain-proposal-list
      embedded
      .hass=${this.hass}
      .board=${this.board.state}
      .compact=${this.config.compact??!1}
      .limit=${this.config.max_proposals}
    ></brain-proposal-list>`}};is=c([u(Ko)],is);lr({type:Ko,name:Vt.name,description:Vt.description})});var sl={};var Vo=h(()=>{"use strict";yn();Go();Zo()});customElements.whenDefined("home-assistant").then(async()=>{customElements.get("brain-panel")||await Promise.resolve().then(()=>(Vo(),sl))});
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

lit-html/directives/style-map.js:
  (**
   * @license
   * Copyright 2018 Google LLC
   * SPDX-License-Identifier: BSD-3-Clause
   *)
*/
