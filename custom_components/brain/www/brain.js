var Dl=Object.defineProperty;var Bl=Object.getOwnPropertyDescriptor;var m=(s,t,e)=>()=>{if(e)throw e[0];try{return s&&(t=s(s=0)),t}catch(r){throw e=[r],r}};var c=(s,t,e,r)=>{for(var i=r>1?void 0:r?Bl(t,e):t,n=s.length-1,a;n>=0;n--)(a=s[n])&&(i=(r?a(t,e,i):a(i))||i);return r&&i&&Dl(t,e,i),i};var _r,Er,Vs,ln,tr,dn,f,pn,Zs,Qs=m(()=>{_r=globalThis,Er=_r.ShadowRoot&&(_r.ShadyCSS===void 0||_r.ShadyCSS.nativeShadow)&&"adoptedStyleSheets"in Document.prototype&&"replace"in CSSStyleSheet.prototype,Vs=Symbol(),ln=new WeakMap,tr=class{constructor(t,e,r){if(this._$cssResult$=!0,r!==Vs)throw Error("CSSResult is not constructable. Use `unsafeCSS` or `css` instead.");this.cssText=t,this.t=e}get styleSheet(){let t=this.o,e=this.t;if(Er&&t===void 0){let r=e!==void 0&&e.length===1;r&&(t=ln.get(e)),t===void 0&&((this.o=t=new CSSStyleSheet).replaceSync(this.cssText),r&&ln.set(e,t))}return t}toString(){return this.cssText}},dn=s=>new tr(typeof s=="string"?s:s+"",void 0,Vs),f=(s,...t)=>{let e=s.length===1?s[0]:t.reduce((r,i,n)=>r+(a=>{if(a._$cssResult$===!0)return a.cssText;if(typeof a=="number")return a;throw Error("Value passed to 'css' function must be a 'css' function result: "+a+". Use 'unsafeCSS' to pass non-literal values, but take care to ensure page security.")})(i)+s[n+1],s[0]);return new tr(e,s,Vs)},pn=(s,t)=>{if(Er)s.adoptedStyleSheets=t.map(e=>e instanceof CSSStyleSheet?e:e.styleSheet);else for(let e of t){let r=document.createElement("style"),i=_r.litNonce;i!==void 0&&r.setAttribute("nonce",i),r.textContent=e.cssText,s.appendChild(r)}},Zs=Er?s=>s:s=>s instanceof CSSStyleSheet?(t=>{let e="";for(let r of t.cssRules)e+=r.cssText;return dn(e)})(s):s});var Ll,Ul,ql,Nl,Fl,zl,Sr,cn,jl,Wl,rr,sr,Ar,mn,Ae,ir=m(()=>{Qs();Qs();({is:Ll,defineProperty:Ul,getOwnPropertyDescriptor:ql,getOwnPropertyNames:Nl,getOwnPropertySymbols:Fl,getPrototypeOf:zl}=Object),Sr=globalThis,cn=Sr.trustedTypes,jl=cn?cn.emptyScript:"",Wl=Sr.reactiveElementPolyfillSupport,rr=(s,t)=>s,sr={toAttribute(s,t){switch(t){case Boolean:s=s?jl:null;break;case Object:case Array:s=s==null?s:JSON.stringify(s)}return s},fromAttribute(s,t){let e=s;switch(t){case Boolean:e=s!==null;break;case Number:e=s===null?null:Number(s);break;case Object:case Array:try{e=JSON.parse(s)}catch{e=null}}return e}},Ar=(s,t)=>!Ll(s,t),mn={attribute:!0,type:String,converter:sr,reflect:!1,useDefault:!1,hasChanged:Ar};Symbol.metadata??=Symbol("metadata"),Sr.litPropertyMetadata??=new WeakMap;Ae=class extends HTMLElement{static addInitializer(t){this._$Ei(),(this.l??=[]).push(t)}static get observedAttributes(){return this.finalize(),this._$Eh&&[...this._$Eh.keys()]}static createProperty(t,e=mn){if(e.state&&(e.attribute=!1),this._$Ei(),this.prototype.hasOwnProperty(t)&&((e=Object.create(e)).wrapped=!0),this.elementProperties.set(t,e),!e.noAccessor){let r=Symbol(),i=this.getPropertyDescriptor(t,r,e);i!==void 0&&Ul(this.prototype,t,i)}}static getPropertyDescriptor(t,e,r){let{get:i,set:n}=ql(this.prototype,t)??{get(){return this[e]},set(a){this[e]=a}};return{get:i,set(a){let l=i?.call(this);n?.call(this,a),this.requestUpdate(t,l,r)},configurable:!0,enumerable:!0}}static getPropertyOptions(t){return this.elementProperties.get(t)??mn}static _$Ei(){if(this.hasOwnProperty(rr("elementProperties")))return;let t=zl(this);t.finalize(),t.l!==void 0&&(this.l=[...t.l]),this.elementProperties=new Map(t.elementProperties)}static finalize(){if(this.hasOwnProperty(rr("finalized")))return;if(this.finalized=!0,this._$Ei(),this.hasOwnProperty(rr("properties"))){let e=this.properties,r=[...Nl(e),...Fl(e)];for(let i of r)this.createProperty(i,e[i])}let t=this[Symbol.metadata];if(t!==null){let e=litPropertyMetadata.get(t);if(e!==void 0)for(let[r,i]of e)this.elementProperties.set(r,i)}this._$Eh=new Map;for(let[e,r]of this.elementProperties){let i=this._$Eu(e,r);i!==void 0&&this._$Eh.set(i,e)}this.elementStyles=this.finalizeStyles(this.styles)}static finalizeStyles(t){let e=[];if(Array.isArray(t)){let r=new Set(t.flat(1/0).reverse());for(let i of r)e.unshift(Zs(i))}else t!==void 0&&e.push(Zs(t));return e}static _$Eu(t,e){let r=e.attribute;return r===!1?void 0:typeof r=="string"?r:typeof t=="string"?t.toLowerCase():void 0}constructor(){super(),this._$Ep=void 0,this.isUpdatePending=!1,this.hasUpdated=!1,this._$Em=null,this._$Ev()}_$Ev(){this._$ES=new Promise(t=>this.enableUpdating=t),this._$AL=new Map,this._$E_(),this.requestUpdate(),this.constructor.l?.forEach(t=>t(this))}addController(t){(this._$EO??=new Set).add(t),this.renderRoot!==void 0&&this.isConnected&&t.hostConnected?.()}removeController(t){this._$EO?.delete(t)}_$E_(){let t=new Map,e=this.constructor.elementProperties;for(let r of e.keys())this.hasOwnProperty(r)&&(t.set(r,this[r]),delete this[r]);t.size>0&&(this._$Ep=t)}createRenderRoot(){let t=this.shadowRoot??this.attachShadow(this.constructor.shadowRootOptions);return pn(t,this.constructor.elementStyles),t}connectedCallback(){this.renderRoot??=this.createRenderRoot(),this.enableUpdating(!0),this._$EO?.forEach(t=>t.hostConnected?.())}enableUpdating(t){}disconnectedCallback(){this._$EO?.forEach(t=>t.hostDisconnected?.())}attributeChangedCallback(t,e,r){this._$AK(t,r)}_$ET(t,e){let r=this.constructor.elementProperties.get(t),i=this.constructor._$Eu(t,r);if(i!==void 0&&r.reflect===!0){let n=(r.converter?.toAttribute!==void 0?r.converter:sr).toAttribute(e,r.type);this._$Em=t,n==null?this.removeAttribute(i):this.setAttribute(i,n),this._$Em=null}}_$AK(t,e){let r=this.constructor,i=r._$Eh.get(t);if(i!==void 0&&this._$Em!==i){let n=r.getPropertyOptions(i),a=typeof n.converter=="function"?{fromAttribute:n.converter}:n.converter?.fromAttribute!==void 0?n.converter:sr;this._$Em=i;let l=a.fromAttribute(e,n.type);this[i]=l??this._$Ej?.get(i)??l,this._$Em=null}}requestUpdate(t,e,r,i=!1,n){if(t!==void 0){let a=this.constructor;if(i===!1&&(n=this[t]),r??=a.getPropertyOptions(t),!((r.hasChanged??Ar)(n,e)||r.useDefault&&r.reflect&&n===this._$Ej?.get(t)&&!this.hasAttribute(a._$Eu(t,r))))return;this.C(t,e,r)}this.isUpdatePending===!1&&(this._$ES=this._$EP())}C(t,e,{useDefault:r,reflect:i,wrapped:n},a){r&&!(this._$Ej??=new Map).has(t)&&(this._$Ej.set(t,a??e??this[t]),n!==!0||a!==void 0)||(this._$AL.has(t)||(this.hasUpdated||r||(e=void 0),this._$AL.set(t,e)),i===!0&&this._$Em!==t&&(this._$Eq??=new Set).add(t))}async _$EP(){this.isUpdatePending=!0;try{await this._$ES}catch(e){Promise.reject(e)}let t=this.scheduleUpdate();return t!=null&&await t,!this.isUpdatePending}scheduleUpdate(){return this.performUpdate()}performUpdate(){if(!this.isUpdatePending)return;if(!this.hasUpdated){if(this.renderRoot??=this.createRenderRoot(),this._$Ep){for(let[i,n]of this._$Ep)this[i]=n;this._$Ep=void 0}let r=this.constructor.elementProperties;if(r.size>0)for(let[i,n]of r){let{wrapped:a}=n,l=this[i];a!==!0||this._$AL.has(i)||l===void 0||this.C(i,void 0,n,l)}}let t=!1,e=this._$AL;try{t=this.shouldUpdate(e),t?(this.willUpdate(e),this._$EO?.forEach(r=>r.hostUpdate?.()),this.update(e)):this._$EM()}catch(r){throw t=!1,this._$EM(),r}t&&this._$AE(e)}willUpdate(t){}_$AE(t){this._$EO?.forEach(e=>e.hostUpdated?.()),this.hasUpdated||(this.hasUpdated=!0,this.firstUpdated(t)),this.updated(t)}_$EM(){this._$AL=new Map,this.isUpdatePending=!1}get updateComplete(){return this.getUpdateComplete()}getUpdateComplete(){return this._$ES}shouldUpdate(t){return!0}update(t){this._$Eq&&=this._$Eq.forEach(e=>this._$ET(e,this[e])),this._$EM()}updated(t){}firstUpdated(t){}};Ae.elementStyles=[],Ae.shadowRootOptions={mode:"open"},Ae[rr("elementProperties")]=new Map,Ae[rr("finalized")]=new Map,Wl?.({ReactiveElement:Ae}),(Sr.reactiveElementVersions??=[]).push("2.1.2")});function kn(s,t){if(!ri(s)||!s.hasOwnProperty("raw"))throw Error("invalid template strings array");return hn!==void 0?hn.createHTML(t):t}function ot(s,t,e=s,r){if(t===de)return t;let i=r!==void 0?e._$Co?.[r]:e._$Cl,n=ar(t)?void 0:t._$litDirective$;return i?.constructor!==n&&(i?._$AO?.(!1),n===void 0?i=void 0:(i=new n(s),i._$AT(s,e,r)),r!==void 0?(e._$Co??=[])[r]=i:e._$Cl=i),i!==void 0&&(t=ot(s,i._$AS(s,t.values),i,r)),t}var Xs,un,Cr,hn,ei,Ce,ti,Gl,nt,or,ar,ri,$n,Js,nr,fn,gn,st,bn,yn,xn,si,o,Me,wn,de,p,vn,it,Tn,lr,Mr,Pt,at,Pr,Or,Hr,Ir,Rn,Yl,_n,Pe=m(()=>{Xs=globalThis,un=s=>s,Cr=Xs.trustedTypes,hn=Cr?Cr.createPolicy("lit-html",{createHTML:s=>s}):void 0,ei="$lit$",Ce=`lit$${Math.random().toFixed(9).slice(2)}$`,ti="?"+Ce,Gl=`<${ti}>`,nt=document,or=()=>nt.createComment(""),ar=s=>s===null||typeof s!="object"&&typeof s!="function",ri=Array.isArray,$n=s=>ri(s)||typeof s?.[Symbol.iterator]=="function",Js=`[ 	
\f\r]`,nr=/<(?:(!--|\/[^a-zA-Z])|(\/?[a-zA-Z][^>\s]*)|(\/?$))/g,fn=/-->/g,gn=/>/g,st=RegExp(`>|${Js}(?:([^\\s"'>=/]+)(${Js}*=${Js}*(?:[^ 	
\f\r"'\`<>=]|("|')|))|$)`,"g"),bn=/'/g,yn=/"/g,xn=/^(?:script|style|textarea|title)$/i,si=s=>(t,...e)=>({_$litType$:s,strings:t,values:e}),o=si(1),Me=si(2),wn=si(3),de=Symbol.for("lit-noChange"),p=Symbol.for("lit-nothing"),vn=new WeakMap,it=nt.createTreeWalker(nt,129);Tn=(s,t)=>{let e=s.length-1,r=[],i,n=t===2?"<svg>":t===3?"<math>":"",a=nr;for(let l=0;l<e;l++){let d=s[l],u,g,v=-1,C=0;for(;C<d.length&&(a.lastIndex=C,g=a.exec(d),g!==null);)C=a.lastIndex,a===nr?g[1]==="!--"?a=fn:g[1]!==void 0?a=gn:g[2]!==void 0?(xn.test(g[2])&&(i=RegExp("</"+g[2],"g")),a=st):g[3]!==void 0&&(a=st):a===st?g[0]===">"?(a=i??nr,v=-1):g[1]===void 0?v=-2:(v=a.lastIndex-g[2].length,u=g[1],a=g[3]===void 0?st:g[3]==='"'?yn:bn):a===yn||a===bn?a=st:a===fn||a===gn?a=nr:(a=st,i=void 0);let M=a===st&&s[l+1].startsWith("/>")?" ":"";n+=a===nr?d+Gl:v>=0?(r.push(u),d.slice(0,v)+ei+d.slice(v)+Ce+M):d+Ce+(v===-2?l:M)}return[kn(s,n+(s[e]||"<?>")+(t===2?"</svg>":t===3?"</math>":"")),r]},lr=class s{constructor({strings:t,_$litType$:e},r){let i;this.parts=[];let n=0,a=0,l=t.length-1,d=this.parts,[u,g]=Tn(t,e);if(this.el=s.createElement(u,r),it.currentNode=this.el.content,e===2||e===3){let v=this.el.content.firstChild;v.replaceWith(...v.childNodes)}for(;(i=it.nextNode())!==null&&d.length<l;){if(i.nodeType===1){if(i.hasAttributes())for(let v of i.getAttributeNames())if(v.endsWith(ei)){let C=g[a++],M=i.getAttribute(v).split(Ce),D=/([.?@])?(.*)/.exec(C);d.push({type:1,index:n,name:D[2],strings:M,ctor:D[1]==="."?Pr:D[1]==="?"?Or:D[1]==="@"?Hr:at}),i.removeAttribute(v)}else v.startsWith(Ce)&&(d.push({type:6,index:n}),i.removeAttribute(v));if(xn.test(i.tagName)){let v=i.textContent.split(Ce),C=v.length-1;if(C>0){i.textContent=Cr?Cr.emptyScript:"";for(let M=0;M<C;M++)i.append(v[M],or()),it.nextNode(),d.push({type:2,index:++n});i.append(v[C],or())}}}else if(i.nodeType===8)if(i.data===ti)d.push({type:2,index:n});else{let v=-1;for(;(v=i.data.indexOf(Ce,v+1))!==-1;)d.push({type:7,index:n}),v+=Ce.length-1}n++}}static createElement(t,e){let r=nt.createElement("template");return r.innerHTML=t,r}};Mr=class{constructor(t,e){this._$AV=[],this._$AN=void 0,this._$AD=t,this._$AM=e}get parentNode(){return this._$AM.parentNode}get _$AU(){return this._$AM._$AU}u(t){let{el:{content:e},parts:r}=this._$AD,i=(t?.creationScope??nt).importNode(e,!0);it.currentNode=i;let n=it.nextNode(),a=0,l=0,d=r[0];for(;d!==void 0;){if(a===d.index){let u;d.type===2?u=new Pt(n,n.nextSibling,this,t):d.type===1?u=new d.ctor(n,d.name,d.strings,this,t):d.type===6&&(u=new Ir(n,this,t)),this._$AV.push(u),d=r[++l]}a!==d?.index&&(n=it.nextNode(),a++)}return it.currentNode=nt,i}p(t){let e=0;for(let r of this._$AV)r!==void 0&&(r.strings!==void 0?(r._$AI(t,r,e),e+=r.strings.length-2):r._$AI(t[e])),e++}},Pt=class s{get _$AU(){return this._$AM?._$AU??this._$Cv}constructor(t,e,r,i){this.type=2,this._$AH=p,this._$AN=void 0,this._$AA=t,this._$AB=e,this._$AM=r,this.options=i,this._$Cv=i?.isConnected??!0}get parentNode(){let t=this._$AA.parentNode,e=this._$AM;return e!==void 0&&t?.nodeType===11&&(t=e.parentNode),t}get startNode(){return this._$AA}get endNode(){return this._$AB}_$AI(t,e=this){t=ot(this,t,e),ar(t)?t===p||t==null||t===""?(this._$AH!==p&&this._$AR(),this._$AH=p):t!==this._$AH&&t!==de&&this._(t):t._$litType$!==void 0?this.$(t):t.nodeType!==void 0?this.T(t):$n(t)?this.k(t):this._(t)}O(t){return this._$AA.parentNode.insertBefore(t,this._$AB)}T(t){this._$AH!==t&&(this._$AR(),this._$AH=this.O(t))}_(t){this._$AH!==p&&ar(this._$AH)?this._$AA.nextSibling.data=t:this.T(nt.createTextNode(t)),this._$AH=t}$(t){let{values:e,_$litType$:r}=t,i=typeof r=="number"?this._$AC(t):(r.el===void 0&&(r.el=lr.createElement(kn(r.h,r.h[0]),this.options)),r);if(this._$AH?._$AD===i)this._$AH.p(e);else{let n=new Mr(i,this),a=n.u(this.options);n.p(e),this.T(a),this._$AH=n}}_$AC(t){let e=vn.get(t.strings);return e===void 0&&vn.set(t.strings,e=new lr(t)),e}k(t){ri(this._$AH)||(this._$AH=[],this._$AR());let e=this._$AH,r,i=0;for(let n of t)i===e.length?e.push(r=new s(this.O(or()),this.O(or()),this,this.options)):r=e[i],r._$AI(n),i++;i<e.length&&(this._$AR(r&&r._$AB.nextSibling,i),e.length=i)}_$AR(t=this._$AA.nextSibling,e){for(this._$AP?.(!1,!0,e);t!==this._$AB;){let r=un(t).nextSibling;un(t).remove(),t=r}}setConnected(t){this._$AM===void 0&&(this._$Cv=t,this._$AP?.(t))}},at=class{get tagName(){return this.element.tagName}get _$AU(){return this._$AM._$AU}constructor(t,e,r,i,n){this.type=1,this._$AH=p,this._$AN=void 0,this.element=t,this.name=e,this._$AM=i,this.options=n,r.length>2||r[0]!==""||r[1]!==""?(this._$AH=Array(r.length-1).fill(new String),this.strings=r):this._$AH=p}_$AI(t,e=this,r,i){let n=this.strings,a=!1;if(n===void 0)t=ot(this,t,e,0),a=!ar(t)||t!==this._$AH&&t!==de,a&&(this._$AH=t);else{let l=t,d,u;for(t=n[0],d=0;d<n.length-1;d++)u=ot(this,l[r+d],e,d),u===de&&(u=this._$AH[d]),a||=!ar(u)||u!==this._$AH[d],u===p?t=p:t!==p&&(t+=(u??"")+n[d+1]),this._$AH[d]=u}a&&!i&&this.j(t)}j(t){t===p?this.element.removeAttribute(this.name):this.element.setAttribute(this.name,t??"")}},Pr=class extends at{constructor(){super(...arguments),this.type=3}j(t){this.element[this.name]=t===p?void 0:t}},Or=class extends at{constructor(){super(...arguments),this.type=4}j(t){this.element.toggleAttribute(this.name,!!t&&t!==p)}},Hr=class extends at{constructor(t,e,r,i,n){super(t,e,r,i,n),this.type=5}_$AI(t,e=this){if((t=ot(this,t,e,0)??p)===de)return;let r=this._$AH,i=t===p&&r!==p||t.capture!==r.capture||t.once!==r.once||t.passive!==r.passive,n=t!==p&&(r===p||i);i&&this.element.removeEventListener(this.name,this,r),n&&this.element.addEventListener(this.name,this,t),this._$AH=t}handleEvent(t){typeof this._$AH=="function"?this._$AH.call(this.options?.host??this.element,t):this._$AH.handleEvent(t)}},Ir=class{constructor(t,e,r){this.element=t,this.type=6,this._$AN=void 0,this._$AM=e,this.options=r}get _$AU(){return this._$AM._$AU}_$AI(t){ot(this,t)}},Rn={M:ei,P:Ce,A:ti,C:1,L:Tn,R:Mr,D:$n,V:ot,I:Pt,H:at,N:Or,U:Hr,B:Pr,F:Ir},Yl=Xs.litHtmlPolyfillSupport;Yl?.(lr,Pt),(Xs.litHtmlVersions??=[]).push("3.3.3");_n=(s,t,e)=>{let r=e?.renderBefore??t,i=r._$litPart$;if(i===void 0){let n=e?.renderBefore??null;r._$litPart$=i=new Pt(t.insertBefore(or(),n),n,void 0,e??{})}return i._$AI(s),i}});var ii,J,Kl,En=m(()=>{ir();ir();Pe();Pe();ii=globalThis,J=class extends Ae{constructor(){super(...arguments),this.renderOptions={host:this},this._$Do=void 0}createRenderRoot(){let t=super.createRenderRoot();return this.renderOptions.renderBefore??=t.firstChild,t}update(t){let e=this.render();this.hasUpdated||(this.renderOptions.isConnected=this.isConnected),super.update(t),this._$Do=_n(e,this.renderRoot,this.renderOptions)}connectedCallback(){super.connectedCallback(),this._$Do?.setConnected(!0)}disconnectedCallback(){super.disconnectedCallback(),this._$Do?.setConnected(!1)}render(){return de}};J._$litElement$=!0,J.finalized=!0,ii.litElementHydrateSupport?.({LitElement:J});Kl=ii.litElementPolyfillSupport;Kl?.({LitElement:J});(ii.litElementVersions??=[]).push("4.2.2")});var Sn=m(()=>{});var w=m(()=>{ir();Pe();En();Sn()});var h,An=m(()=>{h=s=>(t,e)=>{e!==void 0?e.addInitializer(()=>{customElements.define(s,t)}):customElements.define(s,t)}});function b(s){return(t,e)=>typeof e=="object"?Zl(s,t,e):((r,i,n)=>{let a=i.hasOwnProperty(n);return i.constructor.createProperty(n,r),a?Object.getOwnPropertyDescriptor(i,n):void 0})(s,t,e)}var Vl,Zl,ni=m(()=>{ir();Vl={attribute:!0,type:String,converter:sr,reflect:!1,hasChanged:Ar},Zl=(s=Vl,t,e)=>{let{kind:r,metadata:i}=e,n=globalThis.litPropertyMetadata.get(i);if(n===void 0&&globalThis.litPropertyMetadata.set(i,n=new Map),r==="setter"&&((s=Object.create(s)).wrapped=!0),n.set(e.name,s),r==="accessor"){let{name:a}=e;return{set(l){let d=t.get.call(this);t.set.call(this,l),this.requestUpdate(a,d,s,!0,l)},init(l){return l!==void 0&&this.C(a,void 0,s,l),l}}}if(r==="setter"){let{name:a}=e;return function(l){let d=this[a];t.call(this,l),this.requestUpdate(a,d,s,!0,l)}}throw Error("Unsupported decorator location: "+r)}});function S(s){return b({...s,state:!0,attribute:!1})}var Cn=m(()=>{ni();});var Mn=m(()=>{});var lt,Ot=m(()=>{lt=(s,t,e)=>(e.configurable=!0,e.enumerable=!0,Reflect.decorate&&typeof t!="object"&&Object.defineProperty(s,t,e),e)});function Dr(s,t){return(e,r,i)=>{let n=a=>a.renderRoot?.querySelector(s)??null;if(t){let{get:a,set:l}=typeof r=="object"?e:i??(()=>{let d=Symbol();return{get(){return this[d]},set(u){this[d]=u}}})();return lt(e,r,{get(){let d=a.call(this);return d===void 0&&(d=n(this),(d!==null||this.hasUpdated)&&l.call(this,d)),d}})}return lt(e,r,{get(){return n(this)}})}}var Pn=m(()=>{Ot();});var On=m(()=>{Ot();});var Hn=m(()=>{Ot();});var In=m(()=>{Ot();});var Dn=m(()=>{Ot();});var _=m(()=>{An();ni();Cn();Mn();Pn();On();Hn();In();Dn()});function Br(s){(window.customCards??=[]).push({...s,preview:!0})}var oi=m(()=>{"use strict"});function Bn(s,t){return Ql.some(e=>s?.[e]!==t?.[e])}function q(s,t,e){s.dispatchEvent(new CustomEvent(t,{detail:e,bubbles:!0,composed:!0}))}var Lr,Ql,ce=m(()=>{"use strict";Lr="/config/integrations/integration/brain",Ql=["connection","config","locale","user","panels","dockedSidebar","kioskMode"]});function Q(s,t,e=`${t}s`){return`${s} ${s===1?t:e}`}var $,Oe,U=m(()=>{"use strict";$={loading:"Loading\u2026",waiting:"Waiting for brAIn",waitingDetail:"This fills in by itself once brAIn is running. If it does not, check brAIn under Settings, Devices & services.",adminOnly:"Only administrators can see this",adminOnlyDetail:"brAIn shows who does what at home, and can change automations.",failed:"brAIn could not load this",retry:"Try again",noAnswer:"Home Assistant did not answer. Check the connection, then try again.",copy:"Copy",copied:"Copied",copyByHand:"Selected. Copy it with your keyboard or menu.",dismiss:"Dismiss",undo:"Undo",earlier:s=>`${s} earlier`,cancel:"Cancel",starting:"Waiting for Home Assistant to start",reading:"Reading your history",unloaded:"brAIn is not running",unloadedDetail:"Check brAIn under Settings, Devices & services.",lookAgain:"Look again",lastLooked:s=>`Last looked ${s}`,more:s=>`${s} more in brAIn`,ago:s=>`${s} ago`,justNow:"just now",updated:"brAIn has been updated.",reload:"Reload the page",gaps:s=>`Times brAIn could not see (${s})`,gap:(s,t)=>`${s} to ${t}`,tokens:s=>`${s} tokens`,all:"All",pages:"Pages",newer:"Newer",older:"Older",range:(s,t,e)=>`${s} to ${t} of ${e}`},Oe={title:"Title",hideWhenEmpty:"Hide when there is nothing to answer",unknown:(s,t)=>`Unknown option "${s}". The options are: ${t.join(", ")}.`,bad:(s,t)=>`The option "${s}" must be ${t}.`,text:"text",flag:"true or false",count:"a whole number, 1 or more",oneOf:s=>`one of ${s.join(", ")}`}});function Un(s){let t=Date.now()-Date.parse(s),e=ed.find(([,r])=>t>=r);return e?$.ago(Q(Math.floor(t/e[1]),e[0])):$.justNow}function dr(s,t){return new Date(Date.parse(s)+t*Ue).toISOString().slice(0,10)}function li(s,t){let e=JSON.stringify([s,t]),r=Ln.get(e)??new Intl.DateTimeFormat(s,t);return Ln.set(e,r),r}var Jl,ai,Xl,Ue,ed,Ln,Ur,Ht=m(()=>{"use strict";U();Jl={hour:"numeric"},ai={day:"numeric",month:"short"},Xl={year:"numeric",month:"2-digit",day:"2-digit",hour:"2-digit",minute:"2-digit",hourCycle:"h23"},Ue=864e5,ed=[["day",Ue],["hour",36e5],["minute",6e4]];Ln=new Map,Ur=class{constructor(t){this.hass=t}number(t){return t.toLocaleString(this.hass.locale.language)}percent(t){return t.toLocaleString(this.hass.locale.language,{style:"percent"})}time(t,e){return this.format(new Date(t),{...this.clockStyle,second:e})}dateTime(t){return this.format(new Date(t),{...ai,...this.clockStyle})}day(t,e){return this.format(new Date(`${t}T00:00Z`),{...ai,weekday:e,timeZone:"UTC"})}date(t){return this.format(new Date(`${t}T00:00Z`),{...ai,year:"numeric",timeZone:"UTC"})}clock(t,e=0){let r=new Date(Date.parse(`2000-01-01T${t}Z`)+e*6e4);return this.format(r,{...this.clockStyle,timeZone:"UTC"})}place(t){let e=li("en",{...Xl,timeZone:this.hass.config.time_zone}),{year:r,month:i,day:n,hour:a,minute:l}=Object.fromEntries(e.formatToParts(new Date(t)).map(({type:d,value:u})=>[d,u]));return{date:`${r}-${i}-${n}`,minute:Number(a)*60+Number(l)}}get clockStyle(){let{language:t,time_format:e}=this.hass.locale,r=li(e==="system"?void 0:t,Jl);return e==="12"||e!=="24"&&r.resolvedOptions().hour12?{hour:"numeric",minute:"2-digit",hourCycle:"h12"}:{hour:"2-digit",minute:"2-digit",hourCycle:"h23"}}format(t,e){let{locale:r,config:i}=this.hass;return li(r.language,{timeZone:i.time_zone,...e}).format(t)}}});var A,z=m(()=>{"use strict";w();_();ce();Ht();A=class extends J{get formats(){return new Ur(this.hass)}shouldUpdate(){return this.hass!==void 0}async focusOn(t){await this.updateComplete,this.renderRoot.querySelector(t)?.focus()}};c([b({attribute:!1,hasChanged:Bn})],A.prototype,"hass",2)});function x({label:s,press:t,look:e,name:r,id:i,busy:n,disabled:a}){let l=!n&&!a;return o`<button
    type="button"
    id=${i??p}
    class="button ${e??"plain"}"
    aria-label=${r??p}
    aria-disabled=${!l}
    @click=${()=>l&&t()}
  >
    ${n?o`<span class="spinner"></span>`:p}${s}
  </button>`}function dt(s,t,e,r=!1){return o`<button
    type="button"
    class="button icon"
    aria-label=${t}
    aria-disabled=${r}
    @click=${()=>r||e()}
  >
    <ha-icon .icon=${s}></ha-icon>
  </button>`}function I(s,t){return o`<span class="pill ${t??""}">${s}</span>`}function L(s,t,e=!1){return o`<details ?open=${e}>
    <summary><ha-icon icon="mdi:chevron-right"></ha-icon>${s}</summary>
    ${t}
  </details>`}function Te(s){return o`<dl class="figures">
    ${s.map(([t,e])=>o`<div>
          <dt class="secondary small">${t}</dt>
          <dd>${e}</dd>
        </div>`)}
  </dl>`}function qr(s,t){let e=Math.round(Math.min(Math.max(t,0),1)*100);return o`<div class="progress" role="progressbar" aria-label=${s} aria-valuenow=${e}>
    <div style="width: ${e}%"></div>
  </div>`}var qn,P=m(()=>{"use strict";w();qn=f`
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
`});function Nr(s){let t=s.panels.brain?.config?._panel_custom?.module_url;return!t||import.meta.url.endsWith(t)?p:o`<div class="alert" role="status">
    <ha-icon icon="mdi:update"></ha-icon><span>${$.updated}</span>
    ${x({label:$.reload,press:()=>location.reload()})}
  </div>`}var di=m(()=>{"use strict";w();P();U()});var td,T,B=m(()=>{"use strict";w();P();td=f`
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
`,T=[td,qn]});var ve,It,qe,Fr=m(()=>{ve={ATTRIBUTE:1,CHILD:2,PROPERTY:3,BOOLEAN_ATTRIBUTE:4,EVENT:5,ELEMENT:6},It=s=>(...t)=>({_$litDirective$:s,values:t}),qe=class{constructor(t){}get _$AU(){return this._$AM._$AU}_$AT(t,e,r){this._$Ct=t,this._$AM=e,this._$Ci=r}_$AS(t,e){return this.update(t,e)}update(t,e){return this.render(...e)}}});var rd,Nn,zn,Fn,Dt,Ne,sd,zr,jn,jr,pi=m(()=>{Pe();({I:rd}=Rn),Nn=s=>s,zn=s=>s.strings===void 0,Fn=()=>document.createComment(""),Dt=(s,t,e)=>{let r=s._$AA.parentNode,i=t===void 0?s._$AB:t._$AA;if(e===void 0){let n=r.insertBefore(Fn(),i),a=r.insertBefore(Fn(),i);e=new rd(n,a,s,s.options)}else{let n=e._$AB.nextSibling,a=e._$AM,l=a!==s;if(l){let d;e._$AQ?.(s),e._$AM=s,e._$AP!==void 0&&(d=s._$AU)!==a._$AU&&e._$AP(d)}if(n!==i||l){let d=e._$AA;for(;d!==n;){let u=Nn(d).nextSibling;Nn(r).insertBefore(d,i),d=u}}}return e},Ne=(s,t,e=s)=>(s._$AI(t,e),s),sd={},zr=(s,t=sd)=>s._$AH=t,jn=s=>s._$AH,jr=s=>{s._$AR(),s._$AA.remove()}});var Wn,se,Gn=m(()=>{Pe();Fr();pi();Wn=(s,t,e)=>{let r=new Map;for(let i=t;i<=e;i++)r.set(s[i],i);return r},se=It(class extends qe{constructor(s){if(super(s),s.type!==ve.CHILD)throw Error("repeat() can only be used in text expressions")}dt(s,t,e){let r;e===void 0?e=t:t!==void 0&&(r=t);let i=[],n=[],a=0;for(let l of s)i[a]=r?r(l,a):a,n[a]=e(l,a),a++;return{values:n,keys:i}}render(s,t,e){return this.dt(s,t,e).values}update(s,[t,e,r]){let i=jn(s),{values:n,keys:a}=this.dt(t,e,r);if(!Array.isArray(i))return this.ut=a,n;let l=this.ut??=[],d=[],u,g,v=0,C=i.length-1,M=0,D=n.length-1;for(;v<=C&&M<=D;)if(i[v]===null)v++;else if(i[C]===null)C--;else if(l[v]===a[M])d[M]=Ne(i[v],n[M]),v++,M++;else if(l[C]===a[D])d[D]=Ne(i[C],n[D]),C--,D--;else if(l[v]===a[D])d[D]=Ne(i[v],n[D]),Dt(s,d[D+1],i[v]),v++,D--;else if(l[C]===a[M])d[M]=Ne(i[C],n[M]),Dt(s,i[v],i[C]),C--,M++;else if(u===void 0&&(u=Wn(a,M,D),g=Wn(l,v,C)),u.has(l[v]))if(u.has(l[C])){let H=g.get(a[M]),we=H!==void 0?i[H]:null;if(we===null){let V=Dt(s,i[v]);Ne(V,n[M]),d[M]=V}else d[M]=Ne(we,n[M]),Dt(s,i[v],we),i[H]=null;M++}else jr(i[C]),C--;else jr(i[v]),v++;for(;M<=D;){let H=Dt(s,d[D+1]);Ne(H,n[M]),d[M++]=H}for(;v<=C;){let H=i[v++];H!==null&&jr(H)}return this.ut=a,zr(s,d),de}})});var pt=m(()=>{Gn()});function Wr(s){let{code:t,message:e}=s??{};return typeof t=="string"&&typeof e=="string"?{code:t,message:e}:{code:"connection_lost",message:$.noAnswer}}var ci=m(()=>{"use strict";U()});function ue(s,t="mdi:information-outline"){return o`<div class="alert"><ha-icon .icon=${t}></ha-icon><span>${s}</span></div>`}function He(s){return o`<div class="alert error" role="alert">
    <ha-icon icon="mdi:alert-circle-outline"></ha-icon><span>${s}</span>
  </div>`}var N,Z=m(()=>{"use strict";w();ci();N=class{constructor(t){this.host=t}async run(t,e){if(!this.running){this.running=t,this.failure=void 0,this.host.requestUpdate();try{await e()}catch(r){this.failure={...Wr(r),of:t}}finally{this.running=void 0,this.host.requestUpdate()}}}renderFailure(){return this.failure?He(this.failure.message):p}}});var be,Bt=m(()=>{"use strict";be=class{constructor(t,e,r){this.host=t;this.rowSelector=e;this.fallback=r;t.addController(this)}hostUpdate(){let t=this.host.shadowRoot?.activeElement;this.held=t?{element:t,place:this.rows.findIndex(e=>e.contains(t))}:void 0}hostUpdated(){if(!this.held||this.host.shadowRoot?.activeElement)return;let{element:t,place:e}=this.held,{rows:r}=this;((t.isConnected?t:r[Math.min(Math.max(e,0),r.length-1)])??this.fallback())?.focus({preventScroll:!0})}get rows(){return[...this.host.renderRoot.querySelectorAll(this.rowSelector)]}}});function ui(s){pr=s;for(let t of mi)t.requestUpdate()}function ie(s){ui([...pr.filter(t=>t.undo),s]),window.setTimeout(()=>hi(s),s.undo?3e5:1e4)}function hi(s){ui(pr.filter(t=>t!==s))}function Lt(s,t,e){ui(pr.filter(({undo:r})=>r?.id!==s)),ie({text:t,topic:e})}var pr,mi,Fe,fe=m(()=>{"use strict";pr=[],mi=new Set;Fe=class{constructor(t){this.host=t;t.addController(this)}about(t){return pr.filter(e=>!t||e.topic===t)}hostConnected(){mi.add(this.host),this.host.requestUpdate()}hostDisconnected(){mi.delete(this.host)}}});var ct,fi=m(()=>{"use strict";w();_();pt();Z();P();z();Bt();U();B();fe();ct=class extends A{constructor(){super();this.unfolded=!1;this.toasts=new Fe(this);this.action=new N(this);new be(this,".toast",()=>this.closest("[tabindex]"))}focusNewest(){return this.focusOn(".toast:last-of-type")}willUpdate(){this.toasts.about(this.topic).length<2&&(this.unfolded=!1)}render(){let e=this.toasts.about(this.topic),r=this.unfolded?[]:e.filter(({undo:i})=>i).slice(0,-1);return o`<div role="status" aria-atomic="false" class=${this.unfolded?"unfolded":""}>
      ${se(e.filter(i=>!r.includes(i)),i=>i,i=>this.renderToast(i,i.undo?r.length:0))}
    </div>`}renderToast(e,r){let{text:i,undo:n,link:a}=e,{failure:l}=this.action;return o`<div class="toast inline" tabindex="-1" role="group" aria-label=${i}>
      <p>${i}</p>
      <div class="buttons">
        ${n?this.renderUndo(n,e.topic):p}
        ${a?o`<a class="button plain" href=${a.href}>${a.label}</a>`:p}
        ${r?x({label:$.earlier(r),press:()=>this.unfolded=!0}):p}
        ${dt("mdi:close",$.dismiss,()=>this.dismiss(e))}
      </div>
      ${l&&l.of===n?.id?this.action.renderFailure():p}
    </div>`}renderUndo({id:e,run:r},i){return x({label:$.undo,busy:this.action.running===e,press:()=>this.action.run(e,async()=>Lt(e,await r(this.hass),i))})}dismiss(e){(e.undo&&!this.unfolded?this.toasts.about(this.topic).filter(({undo:i})=>i):[e]).forEach(hi)}};ct.styles=[T,f`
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
    `],c([b()],ct.prototype,"topic",2),c([S()],ct.prototype,"unfolded",2),ct=c([h("brain-toaster")],ct)});var Yn,ze,gi=m(()=>{"use strict";w();_();ce();z();di();B();fi();fe();Yn=2,ze=class extends A{constructor(){super(...arguments);this.preview=!1;this.config={};this.connectedWhileHidden=!0;this.toasts=new Fe(this)}setConfig(e){this.form.assertConfig(e),this.config=e}getCardSize(){let{data:e}=this.board;return Yn+Math.max(e?this.rowsSize(e):0,Yn)}getGridOptions(){return{columns:12,min_columns:9,rows:"auto"}}hasNothingToSay(e){return e.status.phase!=="unloaded"&&!this.rowsSize(e)}render(){let{title:e}=this.config;return o`<ha-card
      tabindex="-1"
      @brain-toast=${this.focusToast}
      @brain-retry=${()=>this.board.refresh()}
    >
      ${e?o`<h2>${e}</h2>`:p} ${Nr(this.hass)} ${this.renderList()}
      <brain-toaster .hass=${this.hass} .topic=${this.topic}></brain-toaster>
    </ha-card>`}updated(){let e=!!this.config.hide_when_empty&&!this.preview&&this.isEmpty;e!==this.hidden&&(this.hidden=e,q(this,"card-visibility-changed",{value:!e}))}get isEmpty(){let{state:e,data:r}=this.board;return(r?this.hasNothingToSay(r):!["failed","waiting"].includes(e.is))&&!this.toasts.about(this.topic).length}async focusToast(){await this.updateComplete,await this.renderRoot.querySelector("brain-toaster")?.focusNewest()}static{this.styles=[T,f`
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
    `]}};c([b({type:Boolean})],ze.prototype,"preview",2),c([S()],ze.prototype,"config",2)});function bi(s){return{label:s,expected:Oe.flag,accepts:t=>typeof t=="boolean",selector:{boolean:{}}}}function Gr(s){return{label:s,expected:Oe.count,accepts:t=>Number.isInteger(t)&&Number(t)>=1,selector:{number:{min:1,mode:"box"}}}}function Kn(s,t){let e=Object.entries(t).map(([r,i])=>({value:r,label:i}));return{label:s,expected:Oe.oneOf(Object.keys(t)),accepts:r=>typeof r=="string"&&Object.hasOwn(t,r),selector:{select:{mode:"dropdown",options:e}}}}function Yr(s){let t=new Map(Object.entries({title:id,...s,hide_when_empty:bi(Oe.hideWhenEmpty)}));return{schema:[...t].map(([e,{selector:r}])=>({name:e,selector:r})),computeLabel:({name:e})=>t.get(e)?.label,assertConfig:e=>{for(let[r,i]of Object.entries(e)){if(nd.includes(r)||i===void 0)continue;let n=t.get(r);if(!n)throw new Error(Oe.unknown(r,[...t.keys()]));if(!n.accepts(i))throw new Error(Oe.bad(r,n.expected))}}}}var id,nd,yi=m(()=>{"use strict";U();id={label:Oe.title,expected:Oe.text,accepts:s=>typeof s=="string",selector:{text:{}}},nd=["type","grid_options","layout_options","view_layout","visibility","disabled","card_mod","uix"]});var Kr,vi,Vr,Zr,$i=m(()=>{"use strict";Kr=new Map,vi=new Set,Vr=class{constructor(t,e){this.host=t;this.ids=e;this.size=new ResizeObserver(()=>this.hostUpdated());t.addController(this)}hostConnected(){this.size.observe(this.host)}hostUpdated(){let t=this.host.offsetWidth?this.ids():[];if(String(t)!==String(Kr.get(this.host)??[])){t.length?Kr.set(this.host,t):Kr.delete(this.host);for(let e of vi)e.requestUpdate()}}hostDisconnected(){this.size.disconnect(),this.hostUpdated()}},Zr=class{constructor(t){this.host=t;t.addController(this)}get ids(){return[...Kr.values()].flat()}hostConnected(){vi.add(this.host),this.host.requestUpdate()}hostDisconnected(){vi.delete(this.host)}}});function Ut(s){return(t,e)=>t.subscribeMessage(e,{type:s},{resubscribe:!1})}function qt(s){return async(t,e)=>e(await t.sendMessagePromise({type:s}))}function Vn(s,t,e){new K(s,r=>t(r,e))}var od,ad,ld,K,pe=m(()=>{"use strict";ci();od=["unknown_command","not_loaded","connection_lost"],ad=500,ld=5e3,K=class{constructor(t,e){this.host=t;this.source=e;this.state={is:"loading"};this.attempt=0;this.forget=()=>{this.unsubscribe=void 0};this.reconnected=()=>{this.forget(),this.refresh()};t.addController(this)}get data(){return this.state.is==="loaded"?this.state.data:void 0}hostConnected(){this.host.requestUpdate()}hostUpdate(){let{hass:t,isConnected:e}=this.host;t?.user&&!t.user.is_admin?this.state={is:"forbidden"}:t?.user&&e&&t.connection!==this.connection&&(this.hostDisconnected(),this.connection=t.connection,this.connection.addEventListener("ready",this.reconnected),this.connection.addEventListener("disconnected",this.forget),this.refresh())}hostDisconnected(){this.stop(),this.connection?.removeEventListener("ready",this.reconnected),this.connection?.removeEventListener("disconnected",this.forget),this.connection=void 0}restart(){return this.show({is:"loading"}),this.refresh()}async refresh(t=ad){if(this.stop(),!this.connection)return;let e=this.attempt;try{let r=await this.source(this.connection,i=>{e===this.attempt&&this.show({is:"loaded",data:i})});e===this.attempt?this.unsubscribe=r??void 0:await r?.()}catch(r){e===this.attempt&&this.fail(r,t)}}fail(t,e){let{code:r,message:i}=Wr(t);if(od.includes(r)){let n=Math.min(e*2,ld);this.timer=window.setTimeout(()=>{this.refresh(n)},e),this.show({is:"waiting"})}else this.show(r==="unauthorized"?{is:"forbidden"}:{is:"failed",code:r,message:i})}show(t){this.state=t,this.host.requestUpdate()}stop(){this.attempt+=1,window.clearTimeout(this.timer),this.unsubscribe?.().catch(()=>{}),this.forget()}}});function Qr(s,t="info"){return s.filter(({severity:e})=>Zn.indexOf(e)>=Zn.indexOf(t))}function Qn(s,t,e,r){return s.connection.sendMessagePromise({type:"brain/findings/end",finding_id:t,ending:e,note:r})}function Jn(s,t){return s.connection.sendMessagePromise({type:"brain/findings/undo",ending_id:t})}function xi(s,t,e){return s.connection.sendMessagePromise({type:"brain/findings/snooze",finding_id:t,hours:e})}function Jr(s,t){return xi(s,t,0)}function Xn(s,t,e){return s.connection.sendMessagePromise({type:"brain/guesses/answer",guess_id:t,answer:e})}var cr,Zn,Nt,mt=m(()=>{"use strict";pe();cr="findings",Zn=["info","warning","serious","critical"],Nt=Ut("brain/findings/subscribe")});var R,mr,Re=m(()=>{"use strict";U();R={name:"Findings",severities:{info:"Info",warning:"Warning",serious:"Serious",critical:"Critical"},firstSeen:s=>`first seen ${s}`,fromAnalyst:"from the analyst",open:"Show me",named:(s,t)=>`${s}: ${t}`,members:s=>`What this covers (${s})`,membersUnlisted:s=>`And ${s} more.`,membersHelp:s=>`Your answer settles ${s===1?"this one":`these ${s}`}. Any that come later are still reported.`,fixed:"I've fixed it",wrong:"Wrong",note:{label:"Why is it wrong? (optional)",example:"It is meant to be that way",help:"brAIn will not report this again.",confirm:"Mark as wrong"},back:s=>`Back on the list: ${s}`,snooze:"Snooze",snoozeFor:"Snooze for",spans:{day:"A day",week:"A week",month:"A month"},snoozedFor:(s,t)=>`Snoozed for ${s.toLowerCase()}: ${t}`,snoozed:s=>`Snoozed (${s})`,until:s=>`until ${s}`,bringBack:"Bring back",guess:s=>`brAIn is not sure \xB7 open until ${s}`,yes:"Yes",no:"No",guessAnswered:"Your answer is in brAIn's memory.",waitingCount:s=>`${Q(s,"finding")} waiting for your answer`,unchecked:"The house has not been checked yet",allBlind:"No check could look",clear:s=>`${Q(s,"check")} ran and found nothing`,clearBut:s=>`${Q(s,"check")} ran and found nothing more`,clearDetail:"What you have already answered is left out.",onlySnoozed:s=>`${Q(s,"finding is","findings are")} snoozed.`,onlyLesser:s=>`Nothing at the level \u201C${s}\u201D or above`,blind:s=>`${Q(s,"check")} could not look`,scorecard:"How each check has done",scorecardHelp:"A check that is often wrong in your house can be turned off in brAIn's options.",columns:{check:"Check",open:"Open",fixed:"Fixed",wrong:"Wrong"}},mr={name:"brAIn findings",description:"What brAIn has found broken in your house, to fix, dismiss or snooze.",floor:"Lowest severity to show",limit:"Most findings to show"}});function eo(s){return s.connection.sendMessagePromise({type:"brain/run_checks"})}var to=m(()=>{"use strict"});function W(s,t=p,e){return o`<brain-notice .heading=${s} .icon=${e}>${t}</brain-notice>`}function Ft(){return W($.unloaded,o`<p>${$.unloadedDetail}</p>`,"mdi:power-plug-off")}function he(s,t){switch(s.is){case"loading":return W($.loading);case"waiting":return W($.waiting,o`<p>${$.waitingDetail}</p>`);case"forbidden":return W($.adminOnly,o`<p>${$.adminOnlyDetail}</p>`,"mdi:lock-outline");case"failed":return W($.failed,o`<p>${s.message}</p>
          ${x({label:$.retry,look:"tonal",press:t})}`,"mdi:alert-circle-outline")}}var ut,_e=m(()=>{"use strict";w();_();P();U();B();ut=class extends J{constructor(){super(...arguments);this.heading=""}render(){return o`
      <div class="picture">
        ${this.icon?o`<ha-icon .icon=${this.icon}></ha-icon>`:o`<i class="spinner"></i>`}
      </div>
      <div role="status"><h3>${this.heading}</h3></div>
      <slot class="secondary"></slot>
    `}};ut.styles=[T,f`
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
    `],c([b()],ut.prototype,"icon",2),c([b()],ut.prototype,"heading",2),ut=c([h("brain-notice")],ut)});var $e,wi=m(()=>{"use strict";w();_();ce();Z();to();P();z();Bt();U();_e();B();fe();$e=class extends A{constructor(e){super();this.embedded=!1;this.action=new N(this);new be(this,e,()=>this.renderRoot.querySelector(".list"))}render(){let{board:e}=this;return o`<div
      class="list ${this.embedded?"embedded":"stack"}"
      tabindex="-1"
      role="group"
      aria-label=${this.name}
    >
      ${e.is==="loaded"?this.renderBoard(e.data):this.frame(he(e,()=>q(this,"brain-retry")))}
    </div>`}frame(e){return this.embedded?o`<div class="ruled">${e}</div>`:o`<ha-card>${e}</ha-card>`}renderFooter(e,r,i,n){let a=e.phase==="ready"||r||this.action.running;return o`<footer class="stack">
      ${this.action.renderFailure()}
      ${i>r?o`<a class="more" href="/brain/${this.topic}">${$.more(i-r)}</a>`:p}
      ${n} ${a?this.renderLookAgain(e):p}
    </footer>`}answered({detail:e}){ie({...e,topic:this.topic})}renderLookAgain({last_pass:e,phase:r}){let i=e?$.lastLooked(this.formats.dateTime(e)):p;return o`<div class="inline spread">
      <span class="secondary small">${r==="ready"?i:$[r]}</span>
      ${x({label:$.lookAgain,busy:this.action.running!==void 0,press:()=>this.action.run("look",()=>eo(this.hass))})}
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
    `]}};c([b({attribute:!1})],$e.prototype,"board",2),c([b({type:Boolean})],$e.prototype,"embedded",2),c([b({attribute:!1})],$e.prototype,"limit",2)});var X,ht=m(()=>{"use strict";w();Z();z();Bt();B();X=class extends A{constructor(){super();this.action=new N(this);new be(this,"h3",()=>null)}focus(e){let r=()=>this.renderRoot.querySelector("h3")?.focus(e);this.hasUpdated?r():this.updateComplete.then(r)}answered(e){this.dispatchEvent(new CustomEvent("brain-answered",{detail:e}))}static{this.styles=[T,f`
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
    `]}}});var zt,ki=m(()=>{"use strict";w();P();ht();mt();Re();zt=class extends X{renderAnswers(t,e="tonal"){let{running:r}=this.action,i=(n,a)=>x({label:n,look:a?e:"tonal",busy:r===n,disabled:r!==void 0,press:()=>this.action.run(n,async()=>{await Xn(this.hass,t,a),this.answered({text:R.guessAnswered})})});return o`${this.action.renderFailure()}
      <div class="inline">${i(R.yes,!0)} ${i(R.no,!1)}</div>`}}});var ur,ro=m(()=>{"use strict";w();_();Re();ki();ur=class extends zt{render(){let{formats:t,guess:e}=this,r=t.day(t.place(e.lapses).date),[i,...n]=e.question.split("? ");return o`<article class="stack" aria-labelledby="title">
      <header>
        <ha-icon icon="mdi:help"></ha-icon>
        <div>
          <h3 id="title" tabindex="-1">${i}${n.length?"?":""}</h3>
          ${e.run_id===null?p:o`<p class="secondary small">${R.guess(r)}</p>`}
        </div>
      </header>
      ${n.length?o`<p>${n.join("? ")}</p>`:p}
      ${this.renderAnswers(e.id)}
    </article>`}};c([b({attribute:!1})],ur.prototype,"guess",2),ur=c([h("brain-guess")],ur)});function io(s,t){let[e,r]=[Math.min(...s),Math.max(...s)],i=e===r?1:0,n=Math.max((r-e+2*i)/pd,cd),a=10**Math.floor(Math.log10(n)),l=a*([1,2,5].find(v=>v*a>=n)??10),[d,u]=[Math.floor((e-i)/l),Math.ceil((r+i)/l)],g=Array.from({length:u-d+1},(v,C)=>{let M=(d+C)*l;return{at:M,label:t.number(M)}});return{from:d*l,to:u*l,ticks:g}}function no(s,t,e){let r=Math.min(...s),i=Math.max(...s,r+5*hr),n=(i-r)/t,a=dd.find(g=>g>=n)??Math.ceil(n/Ue)*Ue,l=g=>{let{date:v,minute:C}=e.place(g);return Date.parse(v)+C*hr-Math.floor(g/hr)*hr},d=[],u=so+Math.ceil((r+l(r)-so)/a)*a;for(let g=u;g<=i+l(i);g+=a){let v=g-l(g-l(r)),C=new Date(g).toISOString(),[M,D]=[C.slice(0,10),C.slice(11,16)];v+l(v)!==g||d.push({at:v,label:D==="00:00"?e.day(M):e.clock(D)})}return{from:r,to:i,ticks:d}}var hr,dd,so,pd,cd,oo=m(()=>{"use strict";Ht();hr=6e4,dd=[...[5,10,15,30,60,120,180,360,720].map(s=>s*hr),...[1,2,4,7,14,21,28].map(s=>s*Ue)],so=Date.parse("1970-01-05"),pd=4,cd=.001});function Xr(s,t){return t?o`<brain-chart .hass=${s} .chart=${t}></brain-chart>`:p}function lo({from:s,to:t},e,r){return i=>Math.round((e+(i-s)/(t-s)*(r-e))*10)/10}function hd({points:s},t){return s.map(([e,r],i)=>r===null?"":typeof s[i-1]?.[1]=="number"?`L${t(e,r)}`:`M${t(e,r)}h0`).join("")}function fd(s,t){let e=s.map(([i,,n])=>t(i,n)),r=s.map(([i,n])=>t(i,n)).reverse();return`M${[...e,...r].join("L")}Z`}function po(s,t,e){return`M${s-3},${t}h6l-3,5ZM${s},${t}V${e}`}function _i(s,t,e){return e?o`<li>
    <svg width="22" height="12"><path class=${s} d=${t} /></svg>${e}
  </li>`:p}var Ei,Ti,Ri,md,ao,ud,ft,Si=m(()=>{"use strict";w();_();z();B();oo();Ei=160,Ti=24,Ri=Ei-22,md=6,ao=7,ud=62;ft=class extends A{constructor(){super(...arguments);this.width=0;this.observer=new ResizeObserver(()=>this.width=this.clientWidth)}connectedCallback(){super.connectedCallback(),this.observer.observe(this)}disconnectedCallback(){super.disconnectedCallback(),this.observer.disconnect()}render(){let{description:e,lines:r,band:i,band_label:n,moment:a,moment_label:l}=this.chart,d=[...r.flatMap(({points:u})=>u.flatMap(([,g])=>g??[])),...i.flatMap(([,u,g])=>[u,g])];return d.length?o`<svg class="plot small" role="img" aria-label=${e} height=${Ei}>
        ${this.width?this.renderPlot(d):p}
      </svg>
      <ul class="inline secondary small" aria-hidden="true">
        ${r.map(({role:u,label:g})=>_i(u,"M1,6H21",g))}
        ${i.length?_i("band","M0,0H22V12H0Z",n):p}
        ${a?_i("moment",po(11,0,12),l):p}
      </ul>`:o`<p class="secondary small">${e}</p>`}renderPlot(e){let{formats:r,width:i}=this,{unit:n,lines:a,band:l,moment:d}=this.chart,u=io(e,r),g=Math.max(...u.ticks.map(({label:V})=>V.length))*ao+8,v=i-md,C=[...a.flatMap(({points:V})=>V),...l].map(([V])=>V),M=no([...C,...d?[d]:[]].map(Date.parse),Math.max((v-g)/ud,2),r),[D,H]=[lo(M,g,v),lo(u,Ri,Ti)],we=(V,ke)=>`${D(Date.parse(V))},${H(ke)}`;return Me`<text y="12">${n}</text>
      ${u.ticks.map(({at:V,label:ke})=>Me`<path class="grid" d="M${g},${H(V)}H${v}" />
          <text x=${g-6} y=${H(V)+4} text-anchor="end">${ke}</text>`)}
      ${M.ticks.map(({at:V,label:ke})=>{let Rr=ke.length*ao/2,Il=Math.min(Math.max(D(V),Rr),i-Rr);return Me`<path class="grid" d="M${D(V)},${Ti}V${Ri+4}" />
          <text x=${Il} y=${Ei-5} text-anchor="middle">${ke}</text>`})}
      ${l.length?Me`<path class="band" d=${fd(l,we)} />`:p}
      ${d?Me`<path class="moment" d=${po(D(Date.parse(d)),Ti-8,Ri)} />`:p}
      ${a.map(V=>Me`<path class=${V.role} d=${hd(V,we)} />`).reverse()}`}};ft.styles=[T,f`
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
    `],c([b({attribute:!1})],ft.prototype,"chart",2),c([S()],ft.prototype,"width",2),ft=c([h("brain-chart")],ft)});function gt(s,t,e,r){return o`<div class="inline" role="group" aria-label=${s}>
    ${t.map(({value:i,label:n,count:a})=>o`<button
          type="button"
          class="chip"
          aria-pressed=${i===e}
          @click=${()=>r(i)}
        >
          ${i===e?o`<ha-icon icon="mdi:check"></ha-icon>`:p} ${n}
          ${a===void 0?p:o`<b>${a}</b>`}
        </button>`)}
  </div>`}function ge(s){return s.target.value}var ee,Ee=m(()=>{"use strict";w();ee=f`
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
`});var gd,je,Ai=m(()=>{"use strict";w();_();ce();P();Ee();U();B();gd=500,je=class extends J{constructor(){super(...arguments);this.busy=!1;this.note=""}render(){return o`
      <label for="note">${this.wording.label}</label>
      <input
        id="note"
        autocomplete="off"
        aria-describedby="help"
        placeholder=${this.wording.example}
        @input=${e=>this.note=e.target.value}
        @keydown=${this.onKey}
      />
      <p id="help" class="inline spread secondary small">
        <span>${this.wording.help}</span><span>${this.note.length}/${gd}</span>
      </p>
      <div class="inline">
        ${x({label:this.wording.confirm,look:"filled",busy:this.busy,press:()=>this.confirm()})}
        ${x({label:$.cancel,press:()=>q(this,"brain-cancel")})}
      </div>
    `}firstUpdated(){this.renderRoot.querySelector("input")?.focus(),this.scrollIntoView({block:"nearest"})}onKey(e){e.isComposing||(e.key==="Enter"&&this.confirm(),e.key==="Escape"&&q(this,"brain-cancel"))}confirm(){q(this,"brain-confirm",this.note.trim())}};je.styles=[T,ee,f`
      label {
        font-weight: 500;
      }
      input {
        margin: 4px 0;
      }
      #help {
        margin-bottom: 12px;
      }
    `],c([b({attribute:!1})],je.prototype,"wording",2),c([b({type:Boolean})],je.prototype,"busy",2),c([S()],je.prototype,"note",2),je=c([h("brain-note-form")],je)});function Ci(s){return s&&/^\/[\w-]/.test(s)?s:void 0}function co(s,{members:t,count:e}){if(!t.length)return p;let r=e-t.length,i=R.members(e);return o`${L(i,o`<ul class="members stack" tabindex="0" aria-label=${i}>
        ${t.map(n=>bd(s,n))}
        ${r?o`<li class="secondary">${R.membersUnlisted(r)}</li>`:p}
      </ul>`)}
    <p class="secondary small">${R.membersHelp(e)}</p>`}function bd(s,{title:t,detail:e,link:r,chart:i}){let n=Ci(r);return o`<li>
    <p>${n?o`<a href=${n}>${t}</a>`:t}</p>
    <p class="secondary">${e}</p>
    ${Xr(s,i)}
  </li>`}var mo=m(()=>{"use strict";w();Si();P();Re()});function uo(s,t){return{id:s,run:async e=>R.back((await t(e,s)).title)}}var yd,vd,$d,bt,ho=m(()=>{"use strict";w();_();Si();ce();P();Ht();U();Ai();ht();mt();Re();mo();yd={info:"mdi:information-outline",warning:"mdi:alert-outline",serious:"mdi:alert-circle-outline",critical:"mdi:alert-octagon"},vd=[[R.spans.day,24],[R.spans.week,168],[R.spans.month,720]],$d=6e4,bt=class extends X{connectedCallback(){super.connectedCallback(),this.clock=window.setInterval(()=>this.requestUpdate(),$d)}disconnectedCallback(){super.disconnectedCallback(),window.clearInterval(this.clock)}render(){let{severity:t,title:e,detail:r,chart:i,first_seen:n}=this.finding;return o`<article class="stack ${t}" aria-labelledby="title">
      <header>
        <ha-icon .icon=${yd[t]}></ha-icon>
        <div>
          <h3 id="title" tabindex="-1">${e}</h3>
          <p class="secondary small">
            <b>${R.severities[t]}</b> ·
            ${this.finding.run_id?`${R.fromAnalyst} \xB7`:p}
            <time datetime=${n} title=${this.formats.dateTime(n)}
              >${R.firstSeen(Un(n))}</time
            >
          </p>
        </div>
      </header>
      <p>${r} ${this.renderLink()}</p>
      ${Xr(this.hass,i)}
      <div class="covers">${co(this.hass,this.finding)}</div>
      ${this.action.renderFailure()} ${this.renderStep()}
    </article>`}renderLink(){let{link:t,title:e,subjects:[r,...i]}=this.finding,n=Ci(t),a=R.named(R.open,e);return n?o`<a class="link roomy" href=${n} aria-label=${a}>${R.open}</a>`:!r||i.length||!Object.hasOwn(this.hass.states,r)?p:o`<button type="button" class="link roomy" aria-label=${a} @click=${()=>q(this,"hass-more-info",{entityId:r})}>
      ${R.open}
    </button>`}renderStep(){if(this.asking==="wrong")return this.renderNote();if(this.asking==="snooze")return this.renderSnoozes();let{running:t}=this.action,e=t!==void 0;return o`<div class="inline">
      ${x({label:R.fixed,look:"tonal",busy:t==="fixed",press:()=>this.end("fixed")})}
      ${x({id:"wrong",label:R.wrong,disabled:e,press:()=>this.asking="wrong"})}
      ${x({id:"snooze",label:R.snooze,disabled:e,press:()=>this.askHowLong()})}
    </div>`}renderNote(){return o`<brain-note-form
      .wording=${R.note}
      .busy=${this.action.running==="wrong"}
      @brain-confirm=${({detail:t})=>this.end("wrong",t)}
      @brain-cancel=${this.cancel}
    ></brain-note-form>`}renderSnoozes(){let{running:t}=this.action;return o`<div
      role="group"
      aria-labelledby="how-long"
      @keydown=${({key:e})=>e==="Escape"&&this.cancel()}
    >
      <p id="how-long">${R.snoozeFor}</p>
      <div class="inline">
        ${vd.map(([e,r])=>x({label:e,look:"tonal",busy:t===e,press:()=>this.snooze(e,r)}))}
        ${x({label:$.cancel,press:()=>this.cancel()})}
      </div>
    </div>`}askHowLong(){this.asking="snooze",this.focusOn("#how-long + div button")}cancel(){let t=this.asking;this.asking=void 0,this.focusOn(`#${t}`)}end(t,e=""){return this.action.run(t,async()=>{let{ending_id:r,summary:i}=await Qn(this.hass,this.finding.id,t,e);this.answered({text:i,undo:uo(r,Jn)})})}snooze(t,e){return this.action.run(t,async()=>{let{id:r,title:i}=await xi(this.hass,this.finding.id,e);this.answered({text:R.snoozedFor(t,i),undo:uo(r,Jr)})})}};bt.styles=[X.styles,f`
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
    `],c([b({attribute:!1})],bt.prototype,"finding",2),c([S()],bt.prototype,"asking",2),bt=c([h("brain-finding")],bt)});function Mi(s,t,e,r){return o`<table aria-label=${s}>
    <thead class="small">
      <tr>
        <th scope="col">${R.columns.check}</th>
        ${fo.map(i=>o`<th scope="col" class="count">${R.columns[i]}</th>`)}
      </tr>
    </thead>
    <tbody>
      ${t.map(i=>o`<tr>
            <th scope="row">${r(i)}</th>
            ${fo.map(n=>o`<td class="count ${i[n]?"":"secondary"}">
                  ${e.number(i[n])}
                </td>`)}
          </tr>`)}
    </tbody>
  </table>`}function go(s,t){return s.length?L(R.scorecard,o`<div class="scorecard stack">
      ${Mi(R.scorecard,s,t,({label:e})=>e)}
      <p class="secondary">${R.scorecardHelp}</p>
    </div>`):p}var fo,Pi=m(()=>{"use strict";w();P();Re();fo=["open","fixed","wrong"]});function es(s,t){let e=new Map;for(let r of s)e.set(t(r),[...e.get(t(r))??[],r]);return[...e]}var Oi=m(()=>{"use strict"});function bo({findings:s,snoozed:t,scorecard:e,status:r},i="info"){let{phase:n,ran:a,blind:l}=r;if(n==="unloaded")return Ft();if(n!=="ready")return W(R.unchecked,o`<p>${$[n]}</p>`);if(!a)return W(l.length?R.allBlind:R.unchecked,p,"mdi:eye-off-outline");if(s.length)return W(R.onlyLesser(R.severities[i]),p,"mdi:filter-outline");if(t.length)return W(R.clearBut(a),o`<p>${R.onlySnoozed(t.length)}</p>`,"mdi:sleep");let d=e?.some(({fixed:u,wrong:g})=>u||g);return W(R.clear(a),d?o`<p>${R.clearDetail}</p>`:p,"mdi:check-circle-outline")}function yo({blind:s},t){if(!s.length)return p;let e=es(s,({reason:r})=>r).map(([r,i])=>o`<li>
        <p class="secondary small">${i.map(({label:n})=>n).join(" \xB7 ")}</p>
        <p>${r}</p>
      </li>`);return L(R.blind(s.length),o`<ul class="stack">
      ${e}
    </ul>`,t)}var vo=m(()=>{"use strict";w();P();Oi();U();_e();Re()});var yt,Hi=m(()=>{"use strict";w();_();pt();Z();wi();P();fe();mt();ro();Re();ho();Pi();vo();yt=class extends $e{constructor(){super("brain-guess, brain-finding");this.omit=[];this.name=R.name;this.topic=cr;this.waking=new N(this)}renderBoard(e){let{hass:r}=this,{findings:i,status:n}=e,a=e.guesses.filter(({id:u})=>!this.omit.includes(u)),l=Qr(i,this.floor).slice(0,this.limit),d=[this.renderSnoozed(e.snoozed),yo(n,!l.length),this.embedded?p:go(e.scorecard??[],this.formats)];return o`
      <p class="unseen-text" role="status">
        ${i.length?R.waitingCount(i.length):""}
      </p>
      ${se(a,({id:u})=>u,u=>this.frame(o`<brain-guess
              .hass=${r}
              .guess=${u}
              @brain-answered=${this.answered}
            ></brain-guess>`))}
      ${se(l,({id:u})=>u,u=>this.frame(o`<brain-finding
              .hass=${r}
              .finding=${u}
              @brain-answered=${this.answered}
            ></brain-finding>`))}
      ${l.length?p:this.frame(bo(e,this.floor))}
      ${this.renderFooter(n,l.length,i.length,d)}
    `}renderSnoozed(e){if(!e.length)return p;let r=se(e,({id:i})=>i,({id:i,title:n,severity:a,snoozed_until:l})=>o`<li class="snoozed">
          <div>
            <p>${n}</p>
            <p class="secondary small">
              ${R.severities[a]} ·
              ${l&&R.until(this.formats.dateTime(l))}
            </p>
          </div>
          ${x({label:R.bringBack,name:R.named(R.bringBack,n),busy:this.waking.running===i,press:()=>this.wake(i,n)})}
        </li>`);return L(R.snoozed(e.length),o`${this.waking.renderFailure()}
        <ul class="stack">
          ${r}
        </ul>`)}async wake(e,r){await this.waking.run(e,async()=>{await Jr(this.hass,e),Lt(e,R.back(r),cr)})}};yt.styles=[$e.styles,f`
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
    `],c([b({attribute:!1})],yt.prototype,"floor",2),c([b({attribute:!1})],yt.prototype,"omit",2),yt=c([h("brain-finding-list")],yt)});var xo,$o,xd,wd,ts,wo=m(()=>{"use strict";w();_();oi();gi();yi();$i();pe();mt();Re();Hi();xo="brain-findings-card",$o=Yr({min_severity:Kn(mr.floor,R.severities),max_findings:Gr(mr.limit)}),xd=4,wd=3,ts=class extends ze{constructor(){super(...arguments);this.board=new K(this,Nt);this.form=$o;this.topic=cr;this.elsewhere=new Zr(this)}static getConfigForm(){return $o}static getStubConfig(){return{title:R.name}}rowsSize({findings:e,guesses:r}){let{min_severity:i,max_findings:n}=this.config,a=r.filter(({id:l})=>!this.elsewhere.ids.includes(l));return Qr(e,i).slice(0,n).length*xd+a.length*wd}hasNothingToSay(e){let{ran:r,blind:i}=e.status;return super.hasNothingToSay(e)&&(r>0||!i.length)}renderList(){return o`<brain-finding-list
      embedded
      .hass=${this.hass}
      .board=${this.board.state}
      .floor=${this.config.min_severity}
      .omit=${this.elsewhere.ids}
      .limit=${this.config.max_findings}
    ></brain-finding-list>`}};ts=c([h(xo)],ts);Br({type:xo,name:mr.name,description:mr.description})});function ko(s,t){return s.connection.sendMessagePromise({type:"brain/proposals/trial",proposal_id:t})}function To(s,t){return s.connection.sendMessagePromise({type:"brain/proposals/accept",proposal_id:t})}function Ro(s,t,e){return s.connection.sendMessagePromise({type:"brain/proposals/decline",proposal_id:t,...e?{note:e}:{}})}var jt,We,vt=m(()=>{"use strict";pe();jt="proposals",We=Ut("brain/proposals/subscribe")});var Ge,Ii=m(()=>{"use strict";Ge={name:"brAIn",menu:"Sidebar toggle",tabs:"brAIn pages",waiting:(s,t)=>`${s}, ${t} waiting`,settings:"brAIn settings"}});var Se,_o=m(()=>{"use strict";w();_();B();Ii();Se=class extends J{constructor(){super(...arguments);this.links=[];this.current="";this.moreLeft=!1;this.moreRight=!1;this.sizes=new ResizeObserver(()=>this.showCurrent())}render(){return o`
      <nav aria-label=${Ge.tabs} @scroll=${this.measure}>
        ${this.links.map(({path:e,label:r,count:i})=>o`<a
              href="/brain/${e}"
              aria-current=${e===this.current?"page":p}
              aria-label=${i?Ge.waiting(r,i):p}
              >${r}${i?o`<b class="small">${i}</b>`:p}</a
            >`)}
      </nav>
      ${this.moreLeft?this.renderArrow("left",-1):p}
      ${this.moreRight?this.renderArrow("right",1):p}
    `}firstUpdated(){for(let e of[this.nav,...this.nav.querySelectorAll("a")])this.sizes.observe(e)}updated(e){e.has("current")&&this.showCurrent()}renderArrow(e,r){return o`<div class="arrow ${e}" aria-hidden="true" @click=${()=>this.nav.scrollBy({left:r*this.nav.clientWidth/2,behavior:"smooth"})}>
      <ha-icon icon="mdi:chevron-${e}"></ha-icon>
    </div>`}showCurrent(){let e=this.nav.querySelector("[aria-current]")?.getBoundingClientRect(),{left:r,right:i}=this.nav.getBoundingClientRect();e&&(this.nav.scrollLeft+=(e.left+e.right-r-i)/2),this.measure()}measure(){let{left:e,right:r}=this.nav.getBoundingClientRect(),i=[...this.nav.children].map(n=>n.getBoundingClientRect());this.moreLeft=i.some(n=>n.left<e-1),this.moreRight=i.some(n=>n.right>r+1)}};Se.styles=[T,f`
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
    `],c([b({attribute:!1})],Se.prototype,"links",2),c([b()],Se.prototype,"current",2),c([S()],Se.prototype,"moreLeft",2),c([S()],Se.prototype,"moreRight",2),c([Dr("nav")],Se.prototype,"nav",2),Se=c([h("brain-tab-bar")],Se)});var G,rs=m(()=>{"use strict";G={name:"Activity",day:"Day",earlier:"Previous day",later:"Next day",today:"Today",refresh:"Refresh",search:"Search by name, state or cause",causes:"Cause",changes:"Changes",found:(s,t)=>`${s}. Changes listed: ${t}.`,gap:(s,t)=>`brAIn could not see from ${s} to ${t}.`,midnight:"midnight",unseen:"brAIn could not see this day",unseenDetail:"Home Assistant was not running, or the recorder held nothing from this day when brAIn looked. Things may well have changed.",quiet:"No changes",partlyQuiet:"No changes in the time that brAIn could see",quietDetail:"brAIn follows what can be switched or set, such as lights, covers, locks and heating. Sensors are not listed.",noMatch:"No changes match",clear:"Show all"}});function Ye({offset:s,size:t,total:e,turn:r},i){if(e<=t&&!s)return p;let n=Math.min(s+t,e);return o`<nav class="inline spread" aria-label=${$.pages}>
    ${x({label:$.newer,disabled:!s,press:()=>r(s-t)})}
    <span class="secondary small" role="status">
      ${$.range(i.number(s+1),i.number(n),i.number(e))}
    </span>
    ${x({label:$.older,disabled:n>=e,press:()=>r(s+t)})}
  </nav>`}var fr=m(()=>{"use strict";w();P();U()});var Eo=m(()=>{"use strict"});function Di({start:s,end:t},e){let r=i=>e.place(i).minute?e.time(i):G.midnight;return G.gap(r(s),r(t))}var kd,Wt,So=m(()=>{"use strict";w();_();ce();z();B();rs();kd={person:"mdi:account",voice:"mdi:microphone",automation:"mdi:robot",script:"mdi:script-text",scene:"mdi:palette",program:"mdi:api",brain:"mdi:brain",echo:"mdi:link-variant"};Wt=class extends A{render(){let{rows:t}=this.activity;return o`<ul aria-label=${G.changes}>
      ${t.map((e,r)=>o`${this.renderChange(e)}${this.renderGaps(e,t[r+1])}`)}
    </ul>`}renderChange({at:t,entity_id:e,name:r,...i}){return o`<li class=${i.cause}>
      <ha-icon .icon=${kd[i.cause]??"mdi:help"}></ha-icon>
      <div>
        <p>
          <button type="button" @click=${()=>q(this,"hass-more-info",{entityId:e})}>
            ${r}
          </button>
          <span class="secondary" aria-hidden="true">→</span> ${i.state_label}
        </p>
        <p class="secondary small">${i.who}</p>
      </div>
      <time class="secondary small" datetime=${t}>${this.formats.time(t,"2-digit")}</time>
    </li>`}renderGaps(t,e){if(!e)return p;let[r,i]=[Date.parse(e.at),Date.parse(t.at)];return this.activity.gaps.filter(({start:n,end:a})=>r<=Date.parse(n)&&Date.parse(a)<=i).reverse().map(n=>o`<li class="gap secondary"><i></i>${Di(n,this.formats)}</li>`)}};Wt.styles=[T,f`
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
    `],c([b({attribute:!1})],Wt.prototype,"activity",2),Wt=c([h("brain-activity-list")],Wt)});var Rd,$t,Co=m(()=>{"use strict";w();_();vt();Z();P();z();Ee();Ht();U();_e();fr();pe();B();Eo();rs();So();Rd=250,$t=class extends A{constructor(){super();this.selection={search:"",offset:0};this.activity=new K(this,async(e,r)=>{let{selection:i}=this,n={type:"brain/activity/list",limit:50,...i};r(await e.sendMessagePromise(n)),i===this.selection&&(this.answered=i)});new K(this,e=>We(e,()=>{this.activity.refresh()}))}render(){let{state:e}=this.activity;if(e.is!=="loaded")return o`<ha-card>${he(e,()=>this.select({date:void 0}))}</ha-card>`;let{data:r}=e,{formats:i}=this,n=G.found(i.day(r.date,"long"),i.number(r.total));return o`<div class="stack">
      <ha-card>
        <div class="body stack">${this.renderDays(r)} ${this.renderFilters(r)}</div>
      </ha-card>
      <p class="unseen-text" role="status">${r.seen?n:G.unseen}</p>
      <ha-card>
        <section
          class="body stack"
          tabindex="-1"
          aria-label=${i.day(r.date,"long")}
          aria-busy=${this.answered!==this.selection}
        >
          ${r.seen?r.gaps.map(a=>ue(Di(a,i),"mdi:eye-off-outline")):p}
          ${r.notes.map(a=>ue(a))}
          ${r.rows.length?this.renderRows(r):this.renderEmpty(r)}
        </section>
      </ha-card>
    </div>`}renderDays({first_date:e,last_date:r}){let i=this.selection.date??r,n=a=>{e<=a&&a<=r&&this.select({date:a===r?void 0:a})};return o`<div class="days">
      ${dt("mdi:chevron-left",G.earlier,()=>n(dr(i,-1)),i<=e)}
      <label>
        <span aria-hidden="true">${this.formats.day(i,"long")}</span>
        <input
          type="date"
          aria-label=${G.day}
          min=${e}
          max=${r}
          .value=${i}
          @click=${a=>a.target.showPicker?.()}
          @change=${a=>n(ge(a))}
        />
      </label>
      ${dt("mdi:chevron-right",G.later,()=>n(dr(i,1)),i>=r)}
      ${x({label:i===r?G.refresh:G.today,press:()=>n(r)})}
    </div>`}renderFilters({causes:e,seen:r}){let{cause:i,search:n}=this.selection,a=e.reduce((d,{count:u})=>d+u,0),l=[{cause:void 0,label:$.all,count:a},...e.filter(({cause:d,count:u})=>u||d===i)].map(({cause:d,label:u,count:g})=>({value:d,label:u,count:r?this.formats.number(g):void 0}));return o`<div class="search">
        <ha-icon icon="mdi:magnify"></ha-icon>
        <input
          type="search"
          autocomplete="off"
          maxlength=${200}
          aria-label=${G.search}
          placeholder=${G.search}
          .value=${n}
          @input=${d=>this.select({search:ge(d)},Rd)}
        />
      </div>
      ${gt(G.causes,l,i,d=>this.select({cause:d}))}`}renderRows(e){let r=i=>{this.select({date:e.date,offset:i,until:i?e.end:void 0}),this.renderRoot.querySelector("section")?.scrollIntoView({block:"start"})};return o`<brain-activity-list .hass=${this.hass} .activity=${e}></brain-activity-list>
      ${Ye({offset:e.offset,size:50,total:e.total,turn:r},this.formats)}`}renderEmpty({seen:e,gaps:r}){if(!e)return W(G.unseen,o`<p>${G.unseenDetail}</p>`,"mdi:eye-off-outline");if(this.answered?.cause||this.answered?.search){let n=()=>{this.select({cause:void 0,search:""}),this.focusOn("section")};return W(G.noMatch,x({label:G.clear,press:n}),"mdi:magnify")}let i=r.length?G.partlyQuiet:G.quiet;return W(i,o`<p>${G.quietDetail}</p>`,"mdi:sleep")}select(e,r=0){this.selection={...this.selection,offset:0,until:void 0,...e},window.clearTimeout(this.typing),this.typing=window.setTimeout(()=>{this.activity.refresh()},r)}};$t.styles=[T,ee,f`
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
    `],c([S()],$t.prototype,"selection",2),c([S()],$t.prototype,"answered",2),$t=c([h("brain-activity-view")],$t)});var y,ne=m(()=>{"use strict";y={name:"Diagnostics",jump:"Go to",parts:{checks:"Checks",habits:"Habits",files:"File changes",model:"Model",rehearsal:"Rehearsal",report:"Bug report"},problems:"Problems",checks:"House checks",checksEmpty:"There are no checks.",checksHelp:"How each check last ended, its open findings, and how you have answered it.",standings:{failed:"Failed",skipped:"Skipped",waiting:"Not run yet",off:"Turned off",ran:"Ran"},tally:(s,t)=>`${s} ${t.toLowerCase()}`,ran:s=>`Ran ${s}`,lastRan:s=>`Last ran ${s}`,neverRan:"Has never run",onTrial:"On trial",guesses:(s,t,e)=>`Questions: ${s} asked, ${t} answered yes, ${e} answered no`,measures:"What brAIn has measured",measuresHelp:"Some checks compare the house with its own past. Each waits for its measure.",measuresEmpty:"Nothing has been measured since Home Assistant started.",readiness:{collecting:"Collecting",ready:"Ready",unavailable:"Unavailable"},readyOn:s=>`Expected to be ready on ${s}.`,shadow:"Checks on trial",shadowHelp:"A check on trial runs, but its findings are only counted here.",shadowEmpty:"No check is on trial.",settled:"Findings you have answered",settledEmpty:"What you mark as fixed or wrong is listed here, while that keeps it off the list.",endings:{fixed:"Fixed",wrong:"Wrong"},unsettle:"Report it again",unsettled:s=>`Will be reported whenever brAIn sees it: ${s}`,ledger:"What brAIn has seen",since:s=>`Since ${s}`,ledgerEmpty:"No history has been read yet.",daysSeen:"Days seen",changes:"Changes",presses:"By hand or voice",cause:"Cause",nearMisses:"Nearly a habit",nearMissesEmpty:"Nothing came close to being a proposal.",refusedConditions:"Rules you override that brAIn left alone",oneOffs:"One-offs",oneOffCounts:{queued:"Queued",proposed:"Proposed",armed:"Armed",overdue:"Overdue",fired:"Fired",refused:"Refused"},oneOffLimits:(s,t)=>`At most ${s} can be armed. One that has waited ${t} days also counts as overdue.`,runs:"Run journal",noModel:"No model is set up. Each run of a language model would be listed here.",usage:(s,t,e)=>`The model is ${s}. Tokens counted today: ${t} of ${e}.`,runsEmpty:"It has not been asked anything yet.",purposes:{one_off:"One-off",analysis:"Analysis"},tokensUnknown:"tokens not reported",runId:s=>`Run ${s}`,runAnswered:"Answered",runFailed:"Failed",scorecard:"Scorecard of proposals",scorecardEmpty:"Your answers will be counted here.",score:(s,t)=>`${s} accepted, ${t} declined`,paused:"Paused",resume:"Resume",resumed:s=>`Resumed: ${s}`,answers:"Your answers",answersEmpty:"You have not answered a proposal yet.",outcomes:{accepted:"Accepted",declined:"Declined"},edits:"Changes to your files",editsEmpty:"brAIn has not changed any file.",undone:"Undone"}});var Po,_d,oe,Mo,Bi,Gt,sf,nf,Oo=m(()=>{Pe();Po=Symbol.for(""),_d=s=>{if(s?.r===Po)return s?._$litStatic$},oe=(s,...t)=>({_$litStatic$:t.reduce((e,r,i)=>e+(n=>{if(n._$litStatic$!==void 0)return n._$litStatic$;throw Error(`Value passed to 'literal' function must be a 'literal' result: ${n}. Use 'unsafeStatic' to pass non-literal values, but
            take care to ensure page security.`)})(r)+s[i+1],s[0]),r:Po}),Mo=new Map,Bi=s=>(t,...e)=>{let r=e.length,i,n,a=[],l=[],d,u=0,g=!1;for(;u<r;){for(d=t[u];u<r&&(n=e[u],(i=_d(n))!==void 0);)d+=i+t[++u],g=!0;u!==r&&l.push(n),a.push(d),u++}if(u===r&&a.push(t[r]),g){let v=a.join("$$lit$$");(t=Mo.get(v))===void 0&&(a.raw=a,Mo.set(v,t=a)),e=l}return s(t,...e)},Gt=Bi(o),sf=Bi(Me),nf=Bi(wn)});var Ho=m(()=>{Oo()});var O,ae=m(()=>{"use strict";w();_();ce();Z();z();Bt();B();O=class extends A{constructor(){super();this.action=new N(this);new be(this,"li[tabindex]",()=>this.renderRoot.querySelector("h3"))}focus(e){this.renderRoot.querySelector("h3")?.focus(e)}render(){return o`<ha-card>
      <section class="stack" aria-labelledby="heading">
        <h3 id="heading" tabindex="-1">${this.heading}</h3>
        ${this.action.renderFailure()} ${this.renderBody()}
      </section>
    </ha-card>`}renderRows(e,r){return e.length?o`<ul class="stack">
      ${e.map(({title:i,details:n,end:a})=>o`<li class="row" tabindex="-1">
            <div>
              <p>${i}</p>
              ${n.map(l=>l?o`<p class="secondary">${l}</p>`:p)}
            </div>
            ${a}
          </li>`)}
    </ul>`:o`<p class="secondary">${r}</p>`}async command(e,r){await this.action.run(e,r),q(this,"brain-changed")}static{this.styles=[T,f`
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
    `]}};c([b({attribute:!1})],O.prototype,"data",2)});function ss({label:s,on:t,press:e,describedBy:r}){return o`<button
    type="button"
    class="toggle"
    role="switch"
    aria-checked=${t}
    aria-describedby=${r??p}
    @click=${e}
  >
    <span class="track"></span>${s}
  </button>`}var is,Li=m(()=>{"use strict";w();is=f`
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
`});function Do(s,t){return s.connection.sendMessagePromise({type:"brain/captures/enable",enabled:t})}function Bo(s,t){return s.connection.sendMessagePromise({type:"brain/captures/get",run_id:t})}function Lo(s,t){return s.connection.sendMessagePromise({type:"brain/captures/export",run_id:t})}function Uo(s,t){return s.connection.sendMessagePromise({type:"brain/captures/delete",run_id:t})}var Io,Ui=m(()=>{"use strict";pe();Io=qt("brain/captures/list")});var j,qi=m(()=>{"use strict";U();j={name:"Capture",switch:"Capture the analyst's runs",records:"Each analysis is kept as one file, which a prompt can be scored against. It holds:",recorded:["your question and all that the model was told, with brAIn's memory and your notes","the id, name, aliases, area, state and readings of every entity that it could have looked up, including who is at home","the history that it looked up, its answer and the cost","later, the ending that you give each finding (fixed or wrong), and your notes and answers"],where:s=>`What looks like a secret is removed first. The newest ${s} are kept in .cache/brain/captures in your configuration folder, where a file editor or a network share can see them. brAIn sends them nowhere. A backup made by Home Assistant Core leaves that folder out; one made by the Supervisor has not been tested.`,off:"Nothing has been captured.",noModel:"No model is set up, so there is no run to capture.",waiting:"Nothing yet. The next analysis will be listed here.",kept:"Capture is off. These files stay, and your answers are still added to them.",readFirst:"The files hold real names, so view one before you share it.",damaged:"A file that brAIn cannot read",endings:(s,t)=>`${s} of ${Q(t,"finding")} answered`,noFindings:"No findings to answer",ended:"Has an ending",notEnded:"No ending",size:s=>`${s} kB`,view:"View",hide:"Hide",file:"The file, as it is on disk",export:"Export",delete:"Delete",sure:"Delete this file? There is no Undo.",confirm:"Delete it",deleted:s=>`Capture deleted: ${s}`}});var Y,gr=m(()=>{"use strict";Y={name:"Insights",empty:"No insights yet",noModel:"The analyst is off",purpose:"It answers questions about your house, and looks for faults that the checks miss.",setUp:"Set up a model",where:"On that page, a key goes under Reconfigure in the \u22EE menu, and an AI Task entity under the cog.",analyse:"Review the house",model:s=>`Model: ${s}`,nextReview:s=>`Next review ${s}`,review:"A review of the house",scheduled:"A scheduled review of the house",running:"The analyst is reading the house. You can leave this page.",failed:"No answer",findings:"Reported as findings",guesses:"Questions for you",leftOut:"Left out",answer:"Answer on Findings",dismissed:s=>`Dismissed: ${s}`}});var Ie,br=m(()=>{"use strict";w();_();P();U();B();Ie=class extends J{constructor(){super(...arguments);this.text="";this.label="";this.outcome=""}render(){return o`
      <pre dir="ltr" tabindex="0" role="group" aria-label=${this.label}>${this.text}</pre>
      <div class="inline">
        <span class="secondary small" role="status">${this.outcome}</span>
        <slot></slot>
        ${x({label:$.copy,press:()=>this.copy()})}
      </div>
    `}async copy(){try{await navigator.clipboard.writeText(this.text),this.outcome=$.copied}catch{this.outcome=this.copySelection()?$.copied:$.copyByHand}}copySelection(){let e=i=>{i.clipboardData?.setData("text/plain",this.text),i.preventDefault()};getSelection()?.selectAllChildren(this.block),document.addEventListener("copy",e);let r=document.execCommand("copy");return document.removeEventListener("copy",e),r&&getSelection()?.removeAllRanges(),r}};Ie.styles=[T,f`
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
    `],c([b()],Ie.prototype,"text",2),c([b()],Ie.prototype,"label",2),c([S()],Ie.prototype,"outcome",2),c([Dr("pre")],Ie.prototype,"block",2),Ie=c([h("brain-code")],Ie)});function ns(s,t){let e=document.createElement("a");e.href=URL.createObjectURL(new Blob([t],{type:"application/octet-stream"})),e.download=s,e.click(),window.setTimeout(()=>URL.revokeObjectURL(e.href),6e4)}var Ni=m(()=>{"use strict"});var Ke,qo=m(()=>{"use strict";w();_();ne();ce();gr();Z();br();P();Ni();z();U();B();fe();Ui();qi();Ke=class extends A{constructor(){super(...arguments);this.asking=!1;this.action=new N(this)}get heading(){let{model:e,question:r}=this.capture;return e===null?j.damaged:r??Y.review}render(){let{id:e,model:r,findings:i,endings:n}=this.capture,a=i?j.endings(n,i):j.noFindings;return o`<article class="stack" aria-labelledby="title">
      <div>
        <header>
          <p id="title">${this.heading}</p>
          ${n?I(j.ended,"good"):I(j.notEnded)}
        </header>
        ${r===null?p:o`<p class="secondary">${a}</p>`}
        <p class="secondary small">${this.facts}</p>
        <p class="secondary small">${y.runId(e)}</p>
      </div>
      ${this.action.renderFailure()} ${this.asking?this.renderQuestion():this.renderButtons()}
      ${this.text===void 0?p:o`<brain-code long .text=${this.text} .label=${j.file}></brain-code>`}
    </article>`}get facts(){let{at:e,model:r,tokens:i,bytes:n}=this.capture,{formats:a}=this,l=i===null?null:$.tokens(a.number(i)),d=j.size(a.number(Math.ceil(n/1e3)));return[a.dateTime(e),r,l,d].filter(Boolean).join(" \xB7 ")}renderButtons(){let{action:e}=this;return o`<div class="inline">
      ${x({label:this.text===void 0?j.view:j.hide,look:"tonal",busy:e.running==="view",press:()=>e.run("view",()=>this.toggle())})}
      ${x({label:j.export,busy:e.running==="export",press:()=>e.run("export",()=>this.save())})}
      ${x({label:j.delete,id:"delete",press:()=>this.ask(!0)})}
    </div>`}renderQuestion(){return o`<div class="inline" role="group" aria-labelledby="sure">
      <p id="sure">${j.sure}</p>
      <div class="inline">
        ${x({label:j.confirm,look:"filled",busy:this.action.running==="delete",press:()=>this.action.run("delete",()=>this.removeIt())})}
        ${x({label:$.cancel,id:"cancel",press:()=>this.ask(!1)})}
      </div>
    </div>`}ask(e){return this.asking=e,this.focusOn(e?"#cancel":"#delete")}async toggle(){this.text=this.text===void 0?(await Bo(this.hass,this.capture.id)).text:void 0}async save(){let{filename:e,text:r}=await Lo(this.hass,this.capture.id);this.text!==void 0&&(this.text=r),ns(e,r)}async removeIt(){await Uo(this.hass,this.capture.id),ie({text:j.deleted(this.heading)}),q(this,"brain-changed")}};Ke.styles=[T,f`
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
    `],c([b({attribute:!1})],Ke.prototype,"capture",2),c([S()],Ke.prototype,"text",2),c([S()],Ke.prototype,"asking",2),Ke=c([h("brain-capture")],Ke)});var os,Yt,No=m(()=>{"use strict";w();_();pt();ae();Z();_e();fr();pe();Li();Ui();qi();qo();os=5,Yt=class extends O{constructor(){super(...arguments);this.offset=0;this.heading=j.name;this.list=new K(this,Io)}willUpdate(e){e.get("data")&&this.list.refresh()}renderBody(){let{state:e}=this.list;if(e.is!=="loaded")return he(e,()=>this.list.refresh());let{enabled:r,limit:i,problem:n}=e.data;return o`
      ${ss({label:j.switch,on:r,describedBy:"records",press:()=>this.command("switch",()=>Do(this.hass,!r))})}
      <div id="records" class="secondary">
        <p>${j.records}</p>
        <ul>
          ${j.recorded.map(a=>o`<li>${a}</li>`)}
        </ul>
        <p>${j.where(i)}</p>
      </div>
      ${n?He(n):p} ${this.renderFiles(e.data)}
    `}renderFiles({enabled:e,captures:r}){let i=r.length;if(!i){let l=this.data.model.name?j.waiting:j.noModel;return o`<p>${e?l:j.off}</p>`}let n=Math.min(this.offset,(Math.ceil(i/os)-1)*os),a=l=>this.offset=l;return o`<p>${e?p:j.kept} ${j.readFirst}</p>
      <ul class="stack">
        ${se(r.slice(n,n+os),({id:l})=>l,l=>o`<li tabindex="-1">
              <brain-capture .hass=${this.hass} .capture=${l}></brain-capture>
            </li>`)}
      </ul>
      ${Ye({offset:n,size:os,total:i,turn:a},this.formats)}`}};Yt.styles=[O.styles,is,f`
      #records ul {
        margin: 4px 0 8px;
        padding-inline-start: 20px;
        list-style: disc;
      }
    `],c([S()],Yt.prototype,"offset",2),Yt=c([h("brain-captures-section")],Yt)});function Fo(s){return s.connection.sendMessagePromise({type:"brain/insights/analyse"})}function zo(s,t){return s.connection.sendMessagePromise({type:"brain/insights/dismiss",insight_id:t})}var as,ls=m(()=>{"use strict";pe();as=Ut("brain/insights/subscribe")});function jo(s){return s.connection.sendMessagePromise({type:"brain/rehearse"})}function Wo(s){return s.connection.sendMessagePromise({type:"brain/rehearse",confirm:!0})}var Go=m(()=>{"use strict"});var te,Yo=m(()=>{"use strict";te={name:"Rehearsal",help:"Tests brAIn in your own house. It plants a few harmless automations with known defects, sees whether it finds them, and takes them out again. You are asked first.",show:"Show what would be planted",again:"Rehearse again",plan:"What would be planted",yaml:"The exact YAML",confirm:"Plant them and rehearse",running:"Rehearsing. If you leave this page, brAIn still takes everything out.",finished:s=>`Rehearsed ${s}`,checks:"The checks",analyst:"The analyst",recall:"Recall: planted defects that were found",precision:"Precision: reports that were right",noReports:"Precision: nothing was reported",verdicts:{found:"Found",missed:"Missed",blind:"Could not look",falseAlarm:"False alarm",quiet:"Left alone"}}});function Sd({id:s,check:t},e,r){let i=a=>a.some(l=>l.id===s),n=[];return i(e.hits)&&n.push("found"),i(e.misses)&&n.push(t&&r.includes(t)?"blind":"missed"),i(e.false_alarms)?n.push("falseAlarm"):t||n.push(r.length?"blind":"quiet"),n}var Ed,ds,xt,Ko=m(()=>{"use strict";w();_();ae();Z();br();P();U();Go();Yo();Ed={found:"good",quiet:"good",blind:"warning",missed:"bad",falseAlarm:"bad"};xt=class extends O{constructor(){super(...arguments);this.heading=te.name}connectedCallback(){super.connectedCallback(),ds&&this.action.run("run",()=>this.collect())}renderBody(){return this.plan?this.renderPlan(this.plan):this.action.running==="run"?ue(te.running):o`
      ${this.outcome?this.renderOutcome(this.outcome):o`<p class="secondary">${te.help}</p>`}
      <div>
        ${x({label:this.outcome?te.again:te.show,id:"show",look:"tonal",busy:this.action.running!==void 0,press:()=>this.action.run("show",()=>this.show())})}
      </div>
    `}renderPlan({planted:e,explanation:r,yaml:i}){let n=this.action.running!==void 0,a=e.map(({id:l,description:d})=>({title:d,details:[l]}));return o`
      <h4>${te.plan}</h4>
      ${this.renderRows(a,"")}
      ${L(te.yaml,o`<brain-code long .text=${i} .label=${te.yaml}></brain-code>`)}
      <div id="terms" tabindex="-1" role="status">
        ${ue(n?te.running:r)}
      </div>
      <div class="inline">
        ${x({label:te.confirm,look:"filled",busy:n,press:()=>this.run()})}
        ${x({label:$.cancel,disabled:n,press:()=>this.cancel()})}
      </div>
    `}renderOutcome({planted:e,checks:r,analyst:i,summary:n,at:a}){return o`<div>
        <p id="summary" tabindex="-1">${n}</p>
        <p class="secondary small">${te.finished(this.formats.dateTime(a))}</p>
      </div>
      ${this.renderMarks(te.checks,e,r,Object.keys(r.could_not_look))}
      ${i?this.renderMarks(te.analyst,e,i,[]):p}`}renderMarks(e,r,i,n){let a=r.map(d=>({title:d.description,details:[],end:Sd(d,i,n).map(u=>I(te.verdicts[u],Ed[u]))})).filter(({end:d})=>d.length),l=i.hits.length+i.false_alarms.length;return o`<h4>${e}</h4>
      ${Te([[l?te.precision:te.noReports,this.formats.percent(i.precision)],[te.recall,this.formats.percent(i.recall)]])}
      ${this.renderRows(a,"")}`}async show(){this.plan=await jo(this.hass),await this.focusOn("#terms")}cancel(){return this.plan=void 0,this.focusOn("#show")}async run(){this.outcome=void 0,ds=Wo(this.hass).then(e=>({...e,at:new Date().toISOString()})),await this.command("run",()=>this.collect()),this.plan=void 0,await this.focusOn(this.outcome?"#summary":"h3")}async collect(){try{this.outcome=await ds}finally{!this.outcome&&this.isConnected&&(ds=void 0)}}};xt.styles=[O.styles,f`
      h4 {
        margin: 4px 0 0;
        font-weight: 500;
      }
    `],c([S()],xt.prototype,"plan",2),c([S()],xt.prototype,"outcome",2),xt=c([h("brain-rehearsal-section")],xt)});function Vo(s,t){return s.connection.sendMessagePromise({type:"brain/report",hide_names:t})}var Zo=m(()=>{"use strict"});var De,Qo=m(()=>{"use strict";De={name:"Report for a bug",help:"One text to attach to a bug, with faults first. What looks like a secret is removed, and brAIn sends it nowhere. Readings and times of day remain even with names hidden, so read it before you share it.",hideNames:"Hide names",make:"View the report",again:"Refresh",text:"The report",download:"Download",filename:"brain-report.txt"}});var wt,Jo=m(()=>{"use strict";w();_();ae();br();P();Ni();Li();Zo();Qo();wt=class extends O{constructor(){super(...arguments);this.hideNames=!1;this.heading=De.name}renderBody(){let{text:e}=this;return o`
      <p class="secondary">${De.help}</p>
      <div class="inline spread">
        ${ss({label:De.hideNames,on:this.hideNames,press:()=>this.flip()})}
        ${x({label:e===void 0?De.make:De.again,look:"tonal",busy:this.action.running!==void 0,press:()=>this.make()})}
      </div>
      ${e===void 0?p:o`<brain-code long .text=${e} .label=${De.text}>
              ${x({label:De.download,press:()=>ns(De.filename,e)})}
            </brain-code>`}
    `}async flip(){this.action.running||(this.hideNames=!this.hideNames,this.text!==void 0&&(this.text=void 0,await this.make()))}make(){return this.action.run("make",async()=>{this.text=(await Vo(this.hass,this.hideNames)).text})}};wt.styles=[O.styles,is],c([S()],wt.prototype,"hideNames",2),c([S()],wt.prototype,"text",2),wt=c([h("brain-report-section")],wt)});function ea(s,{check:t,subject:e}){return s.connection.sendMessagePromise({type:"brain/findings/unsettle",check:t,subject:e})}function ta(s,t){return s.connection.sendMessagePromise({type:"brain/scorecard/resume",producer:t})}var Xo,ps=m(()=>{"use strict";pe();Xo=qt("brain/diagnostics")});var cs,ra=m(()=>{"use strict";_();P();ne();ae();cs=class extends O{constructor(){super(...arguments);this.heading=y.answers}renderBody(){let e=this.data.answers.map(({at:r,title:i,outcome:n,note:a})=>({title:i,details:[a&&`\u201C${a}\u201D`,this.formats.dateTime(r)],end:I(y.outcomes[n],n==="accepted"?"good":void 0)}));return this.renderRows(e,y.answersEmpty)}};cs=c([h("brain-answers-section")],cs)});function ia({enabled:s,status:t}){return s?t??"waiting":"off"}var Ad,sa,yr,na=m(()=>{"use strict";w();_();Pi();P();Oi();ne();ae();Ad=["ran","skipped","failed","waiting","off"],sa={ran:"good",skipped:"warning",failed:"bad"};yr=class extends O{constructor(){super(...arguments);this.heading=y.checks}renderBody(){let e=es(this.data.checks,({family:r})=>r);return o`<p class="secondary">${e.length?y.checksHelp:y.checksEmpty}</p>
      <div>${e.map(([r,i])=>this.renderFamily(r,i))}</div>`}renderFamily(e,r){let i=r.map(ia),n=Ad.map(a=>{let l=i.filter(d=>d===a).length;return l?I(y.tally(l,y.standings[a]),sa[a]):p});return L(o`<span class="family">${e}</span><span class="inline">${n}</span>`,Mi(e,r,this.formats,a=>this.renderCheck(a)),i.includes("failed"))}renderCheck(e){let{guesses:r}=e;return o`
      <p>${e.label} ${e.shadow?I(y.onTrial,"accent"):p}</p>
      <p class="standing inline secondary small">
        <span>${this.renderStanding(e)}</span><span>${e.id}</span>
      </p>
      ${e.enabled&&e.reason?o`<p class="small">${e.reason}</p>`:p}
      ${r?o`<p class="small">${y.guesses(r.asked,r.yes,r.no)}</p>`:p}
    `}renderStanding(e){let r=ia(e),i=e.last_ran&&this.formats.dateTime(e.last_ran);return r==="ran"?i?y.ran(i):y.standings.ran:o`${I(y.standings[r],sa[r])}
    ${i?y.lastRan(i):y.neverRan}`}};yr.styles=[O.styles,f`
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
    `],yr=c([h("brain-checks-section")],yr)});function Fi(s,t){return s.connection.sendMessagePromise({type:"brain/undo",edit_id:t})}function ms(s){return{id:s,run:async t=>(await Fi(t,s)).summary}}var us=m(()=>{"use strict"});var hs,oa=m(()=>{"use strict";_();P();us();U();fe();ne();ae();hs=class extends O{constructor(){super(...arguments);this.heading=y.edits}renderBody(){let e=this.data.edits.map(r=>({title:r.title,details:[`${r.file} \xB7 ${this.formats.dateTime(r.at)}`],end:r.undone?I(y.undone):this.renderUndo(r)}));return this.renderRows(e,y.editsEmpty)}renderUndo({edit_id:e,title:r}){return x({label:$.undo,name:`${$.undo}: ${r}`,busy:this.action.running===e,press:()=>this.command(e,async()=>Lt(e,(await Fi(this.hass,e)).summary))})}};hs=c([h("brain-edits-section")],hs)});function fs(s,t){if(!s.length)return p;let e=s.map(({start:r,end:i})=>o`<li>${$.gap(t.dateTime(r),t.dateTime(i))}</li>`);return L($.gaps(s.length),o`<ul>
      ${e}
    </ul>`)}var zi=m(()=>{"use strict";w();P();U()});var gs,aa=m(()=>{"use strict";w();_();P();zi();ne();ae();gs=class extends O{constructor(){super(...arguments);this.heading=y.ledger}renderBody(){let{since:e,days_seen:r,changes:i,presses:n,causes:a,gaps:l}=this.data.ledger,{formats:d}=this;if(!e)return o`<p class="secondary">${y.ledgerEmpty}</p>`;let u=[[y.daysSeen,r],[y.changes,i],[y.presses,n]];return o`
      <p class="secondary">${y.since(d.dateTime(e))}</p>
      ${Te(u.map(([g,v])=>[g,d.number(v)]))}
      ${a.length?this.renderCauses():p} ${fs(l,d)}
    `}renderCauses(){return o`<table>
      <thead>
        <tr>
          <th scope="col">${y.cause}</th>
          <th scope="col" class="count">${y.changes}</th>
        </tr>
      </thead>
      <tbody>
        ${this.data.ledger.causes.map(({label:e,count:r})=>o`<tr>
              <th scope="row">${e}</th>
              <td class="count">${this.formats.number(r)}</td>
            </tr>`)}
      </tbody>
    </table>`}};gs=c([h("brain-ledger-section")],gs)});var Cd,bs,la=m(()=>{"use strict";w();_();P();ne();ae();Cd={collecting:"accent",ready:"good",unavailable:"warning"},bs=class extends O{constructor(){super(...arguments);this.heading=y.measures}renderBody(){let e=this.data.measures.map(r=>({title:r.label,details:[r.detail,this.expectation(r)],end:I(y.readiness[r.state],Cd[r.state])}));return o`${e.length?o`<p class="secondary">${y.measuresHelp}</p>`:p}
    ${this.renderRows(e,y.measuresEmpty)}`}expectation({state:e,ready_at:r}){if(e!=="collecting"||!r)return null;let{formats:i}=this;return y.readyOn(i.day(i.place(r).date,"long"))}};bs=c([h("brain-measures-section")],bs)});function kt(s){return o`<ul class="stack">
    ${s.map(({title:t,reason:e})=>o`<li>
          <p>${t}</p>
          <p class="secondary">${e}</p>
        </li>`)}
  </ul>`}var ys=m(()=>{"use strict";w()});var vs,da=m(()=>{"use strict";w();_();ys();ne();ae();vs=class extends O{constructor(){super(...arguments);this.heading=y.nearMisses}renderBody(){let{near_misses:e,ledger:r}=this.data,i=r.since?y.nearMissesEmpty:y.ledgerEmpty;return e.length?kt(e):o`<p class="secondary">${i}</p>`}};vs=c([h("brain-near-misses-section")],vs)});var Md,vr,pa=m(()=>{"use strict";w();_();P();ne();ae();Md=["queued","proposed","armed","overdue","fired","refused"],vr=class extends O{constructor(){super(...arguments);this.heading=y.oneOffs}renderBody(){let e=this.data.one_offs;return o`
      ${Te(Md.map(r=>[y.oneOffCounts[r],this.formats.number(e[r])]))}
      <p class="secondary">${y.oneOffLimits(e.max_armed,e.overdue_days)}</p>
    `}};vr.styles=[O.styles,f`
      .figures {
        grid-auto-flow: row;
        grid-template-columns: repeat(3, 1fr);
      }
    `],vr=c([h("brain-one-offs-section")],vr)});var $s,ca=m(()=>{"use strict";_();Z();ne();ae();$s=class extends O{constructor(){super(...arguments);this.heading=y.problems}willUpdate(){this.hidden=this.data.problems.length===0}renderBody(){return this.data.problems.map(He)}};$s=c([h("brain-problems-section")],$s)});var xs,ma=m(()=>{"use strict";_();ys();ne();ae();xs=class extends O{constructor(){super(...arguments);this.heading=y.refusedConditions}willUpdate(){this.hidden=this.data.refused_conditions.length===0}renderBody(){return kt(this.data.refused_conditions)}};xs=c([h("brain-refused-conditions-section")],xs)});var ua,ws,ha=m(()=>{"use strict";w();_();P();U();ne();ae();ua=5,ws=class extends O{constructor(){super(...arguments);this.heading=y.runs}renderBody(){let{name:e,tokens_today:r,daily_limit:i,runs:n}=this.data.model,{formats:a}=this,l=n.map(u=>this.row(u)),d=l.slice(ua);return o`
      <p class="secondary">
        ${e?y.usage(e,a.number(r),a.number(i)):y.noModel}
      </p>
      ${e||l.length?this.renderRows(l.slice(0,ua),y.runsEmpty):p}
      ${d.length?L($.earlier(d.length),this.renderRows(d,"")):p}
    `}row({id:e,at:r,purpose:i,model:n,tokens:a,reason:l}){let{formats:d}=this,u=a===null?y.tokensUnknown:$.tokens(d.number(a));return{title:`${y.purposes[i]} \xB7 ${d.dateTime(r)}`,details:[l,`${n} \xB7 ${u}`,y.runId(e)],end:l?I(y.runFailed,"bad"):I(y.runAnswered,"good")}}};ws=c([h("brain-runs-section")],ws)});var ks,fa=m(()=>{"use strict";w();_();P();fe();ps();ne();ae();ks=class extends O{constructor(){super(...arguments);this.heading=y.scorecard}renderBody(){let e=this.data.scorecard.map(r=>({title:r.label,details:[y.score(r.accepted,r.declined)],end:r.paused?this.renderPaused(r):p}));return this.renderRows(e,y.scorecardEmpty)}renderPaused({producer:e,label:r}){return o`${I(y.paused,"warning")}
    ${x({label:y.resume,name:`${y.resume}: ${r}`,busy:this.action.running===e,press:()=>this.command(e,async()=>{await ta(this.hass,e),ie({text:y.resumed(r)})})})}`}};ks=c([h("brain-scorecard-section")],ks)});var Ts,$r,ga=m(()=>{"use strict";w();_();P();fr();fe();ps();ne();ae();Ts=10,$r=class extends O{constructor(){super(...arguments);this.offset=0;this.heading=y.settled}renderBody(){let{settled:e}=this.data,r=e.length,i=Math.max(Math.ceil(r/Ts)-1,0),n=Math.min(this.offset,i*Ts),a=e.slice(n,n+Ts).map(d=>({title:d.title,details:[d.note&&`\u201C${d.note}\u201D`,`${y.endings[d.ending]} \xB7 ${this.formats.dateTime(d.at)}`],end:this.renderUnsettle(d)})),l=d=>this.offset=d;return o`${this.renderRows(a,y.settledEmpty)}
    ${Ye({offset:n,size:Ts,total:r,turn:l},this.formats)}`}renderUnsettle(e){let r=`${e.check} ${e.subject}`;return x({label:y.unsettle,name:`${y.unsettle}: ${e.title}`,busy:this.action.running===r,press:()=>this.command(r,async()=>{await ea(this.hass,e),ie({text:y.unsettled(e.title)})})})}};c([S()],$r.prototype,"offset",2),$r=c([h("brain-settled-section")],$r)});var Rs,ba=m(()=>{"use strict";w();_();ne();ae();Rs=class extends O{constructor(){super(...arguments);this.heading=y.shadow}renderBody(){let e=this.data.shadow.map(({summary:r})=>({title:r,details:[]}));return o`${e.length?o`<p class="secondary">${y.shadowHelp}</p>`:p}
    ${this.renderRows(e,y.shadowEmpty)}`}};Rs=c([h("brain-shadow-section")],Rs)});var ya,xr,va=m(()=>{"use strict";_();Ho();No();mt();ls();vt();Ko();Jo();z();Ee();_e();pe();B();ps();ne();ra();na();oa();aa();la();da();pa();ca();ma();ha();fa();ga();ba();ya=[["checks",[oe`brain-checks-section`,oe`brain-measures-section`,oe`brain-shadow-section`,oe`brain-settled-section`]],["habits",[oe`brain-ledger-section`,oe`brain-near-misses-section`,oe`brain-refused-conditions-section`,oe`brain-scorecard-section`,oe`brain-answers-section`,oe`brain-one-offs-section`]],["files",[oe`brain-edits-section`]],["model",[oe`brain-runs-section`,oe`brain-captures-section`]],["rehearsal",[oe`brain-rehearsal-section`]],["report",[oe`brain-report-section`]]],xr=class extends A{constructor(){super();this.diagnostics=new K(this,Xo);this.refresh=()=>this.diagnostics.refresh();for(let e of[We,Nt,as])Vn(this,e,this.refresh)}render(){let{state:e}=this.diagnostics;if(e.is!=="loaded")return Gt`<ha-card>${he(e,this.refresh)}</ha-card>`;let r=i=>Gt`<${i} .hass=${this.hass} .data=${e.data}></${i}>`;return Gt`<div class="stack" @brain-changed=${this.refresh}>
      ${r(oe`brain-problems-section`)}
      <nav class="inline" aria-label=${y.jump}>
        ${ya.map(([i])=>Gt`<button type="button" class="chip" @click=${()=>this.jumpTo(i)}><ha-icon icon="mdi:arrow-down"></ha-icon>${y.parts[i]}</button>`)}
      </nav>
      ${ya.map(([i,n])=>Gt`<div id=${i} class="stack">${n.map(r)}</div>`)}
    </div>`}jumpTo(e){let r=this.renderRoot.querySelector(`#${e} > *`);r?.focus({preventScroll:!0}),r?.scrollIntoView()}};xr.styles=[T,ee],xr=c([h("brain-diagnostics-view")],xr)});function $a(s,t){return s.connection.sendMessagePromise({type:"brain/ask",text:t})}var xa=m(()=>{"use strict"});var Ve,wa=m(()=>{"use strict";Ve={label:"Ask brAIn",example:"Tell me when the door opens",question:"Why is the hall so cold?",help:"Something to do once, scenes for a room, or a question about the house.",send:"Ask",below:{one_off:"Taken as a one-off. Its card is below.",scenes:"Sent to the scene designer. Its card is below.",analyst:"Sent to the analyst. Its card is below."},open:{proposals:"Open Proposals",insights:"Open Insights"}}});var Pd,Od,ka,Ze,ji=m(()=>{"use strict";w();_();Z();P();z();Ee();B();xa();wa();Pd=300,Od=240,ka={one_off:"proposals",scenes:"proposals",analyst:"insights"},Ze=class extends A{constructor(){super(...arguments);this.tab="";this.text="";this.action=new N(this)}render(){let{text:e,routed:r,action:i}=this;return o`
      <label for="text">${Ve.label}</label>
      <div class="field">
        <input
          id="text"
          autocomplete="off"
          enterkeyhint="send"
          aria-describedby="help"
          placeholder=${this.tab===ka.analyst?Ve.question:Ve.example}
          .value=${e}
          @input=${this.onInput}
          @keydown=${({key:n,isComposing:a})=>n==="Enter"&&!a&&this.send()}
        />
        ${x({label:Ve.send,look:"filled",busy:i.running!==void 0,disabled:!e.trim(),press:()=>this.send()})}
      </div>
      <p id="help" class="inline spread secondary small">
        <span>${Ve.help}</span>
        ${e.length<Od?p:o`<span>${e.length}/${Pd}</span>`}
      </p>
      ${i.renderFailure()}
      <div role="status">${r?this.renderRouted(r):p}</div>
    `}renderRouted({route:e,message:r}){let i=ka[e];return i===this.tab?ue(Ve.below[e],"mdi:arrow-down"):o`<div class="alert">
      <ha-icon icon="mdi:arrow-right"></ha-icon>
      <span>${r} <a class="roomy" href="/brain/${i}">${Ve.open[i]}</a></span>
    </div>`}onInput(e){this.text=ge(e),this.routed=void 0}async send(){let{text:e}=this;e.trim()&&await this.action.run("ask",async()=>{this.routed=await $a(this.hass,e.trim()),this.text===e&&(this.text="");let{proposal_id:r}=this.routed;r&&this.dispatchEvent(new CustomEvent("brain-designed",{detail:r}))})}};Ze.styles=[T,ee,f`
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
    `],c([b()],Ze.prototype,"tab",2),c([S()],Ze.prototype,"text",2),c([S()],Ze.prototype,"routed",2),Ze=c([h("brain-ask-bar")],Ze)});var Kt,Ta=m(()=>{"use strict";w();_();P();U();ht();ls();gr();Kt=class extends X{get heading(){let{question:t,scheduled:e}=this.insight;return t||(e?Y.scheduled:Y.review)}render(){let{status:t,summary:e,reason:r,findings:i,guesses:n,left_out:a}=this.insight;return o`<article class="stack ${t}" aria-labelledby="title">
      <header>
        <ha-icon icon="mdi:text-search"></ha-icon>
        <h3 id="title" tabindex="-1">${this.heading}</h3>
        ${t==="failed"?I(Y.failed,"bad"):p}
      </header>
      <div role="status">
        ${t==="running"?o`<p class="working secondary"><i class="spinner"></i>${Y.running}</p>`:o`<p class="answer">${r??e}</p>`}
      </div>
      ${this.renderFiled(Y.findings,i.map(({title:l})=>l))}
      ${this.renderFiled(Y.guesses,n.map(({question:l})=>l))}
      ${this.renderFiled(Y.leftOut,a)} ${this.action.renderFailure()}
      ${t==="running"?p:this.renderFooter()}
    </article>`}renderFiled(t,e){return e.length?o`<div class="filed">
      <p class="secondary small">${t}</p>
      <ul aria-label=${t}>
        ${e.map(r=>o`<li>${r}</li>`)}
      </ul>
    </div>`:p}renderFooter(){let{at:t,model:e,tokens:r,findings:i,guesses:n}=this.insight,{formats:a}=this,l=[...i,...n].some(({open:u})=>u),d=r===null?null:$.tokens(a.number(r));return o`<div class="inline spread">
      <div class="inline">
        ${l?o`<a class="button tonal" href="/brain/findings">${Y.answer}</a>`:p}
        ${x({label:$.dismiss,look:l?"plain":"tonal",busy:this.action.running!==void 0,press:()=>this.action.run("dismiss",()=>this.dismiss())})}
      </div>
      <span class="secondary small">
        ${[a.dateTime(t),e,d].filter(Boolean).join(" \xB7 ")}
      </span>
    </div>`}async dismiss(){await zo(this.hass,this.insight.id),this.answered({text:Y.dismissed(this.heading)})}};Kt.styles=[X.styles,f`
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
    `],c([b({attribute:!1})],Kt.prototype,"insight",2),Kt=c([h("brain-insight")],Kt)});var wr,Ra=m(()=>{"use strict";w();_();pt();ji();ce();Z();P();z();Bt();_e();pe();B();fe();ls();gr();Ta();wr=class extends A{constructor(){super();this.board=new K(this,as);this.action=new N(this);new be(this,"brain-insight",()=>this.renderRoot.querySelector(".list"))}render(){let{state:e}=this.board;if(e.is!=="loaded")return o`<ha-card>${he(e,()=>this.board.refresh())}</ha-card>`;let{insights:r,model:i,explanation:n}=e.data;return!i&&!n?o`<ha-card>${Ft()}</ha-card>`:o`<div class="list stack" tabindex="-1" role="group" aria-label=${Y.name}>
      <ha-card><brain-ask-bar .hass=${this.hass} tab="insights"></brain-ask-bar></ha-card>
      ${i&&r.length?this.renderToolbar(e.data,i):p}
      ${this.action.renderFailure()}
      ${se(r,({id:a})=>a,a=>o`<ha-card>
            <brain-insight
              .hass=${this.hass}
              .insight=${a}
              @brain-answered=${({detail:l})=>ie(l)}
            ></brain-insight>
          </ha-card>`)}
      ${i&&r.length?p:this.renderNotice(e.data)}
    </div>`}renderToolbar(e,r){let i=e.next_review&&Y.nextReview(this.formats.dateTime(e.next_review));return o`<div class="toolbar inline spread">
      <span class="secondary small"
        >${[Y.model(r),i].filter(Boolean).join(" \xB7 ")}</span
      >
      ${this.renderAnalyse(e,"plain")}
    </div>`}renderNotice(e){let{model:r,explanation:i}=e,n=r?this.renderAnalyse(e,"tonal"):o`<a class="button tonal" href=${Lr}>${Y.setUp}</a>
          <p class="small">${Y.where}</p>`;return o`<ha-card>
      ${W(r?Y.empty:Y.noModel,o`${r?p:o`<p>${Y.purpose}</p>`}
          <p>${i}</p>
          ${n}`,"mdi:text-search")}
    </ha-card>`}renderAnalyse({insights:e},r){return x({label:Y.analyse,look:r,busy:this.action.running!==void 0,disabled:e.some(({status:i})=>i==="running"),press:()=>this.action.run("analyse",()=>Fo(this.hass))})}};wr.styles=[T,f`
      .list {
        outline-offset: -2px;
      }
      .toolbar {
        margin-block: -6px;
        padding-inline: 16px 4px;
      }
    `],wr=c([h("brain-insights-view")],wr)});var re,_s=m(()=>{"use strict";re={name:"Memory",heading:"What brAIn remembers",purpose:"Facts about your home that no sensor shows. Your notes on findings and proposals, and your answers to brAIn's questions, are kept here. Changing them changes nothing in the house.",add:"Add something to remember",example:"The garage freezer is off all winter",remember:"Remember",remembered:"Added to memory.",empty:"Nothing is remembered yet.",edit:"Edit as text",text:"Memory as text, one fact on each line",save:"Save",saved:"Memory saved.",stale:"Memory changed while you were editing, so your text cannot be saved yet. Nothing that you typed is lost.",added:"Added since",removed:"Removed since",merge:"Bring these changes into my text"}});function Ea(s,t){return s.connection.sendMessagePromise({type:"brain/memory/add",text:t})}function Sa(s,t,e){return s.connection.sendMessagePromise({type:"brain/memory/set",text:t,revision:e})}var _a,Wi=m(()=>{"use strict";pe();_a=qt("brain/memory/get")});function kr(s){return s.split(/\r?\n/).filter(t=>t.trim())}function Aa(s){return kr(s).map(t=>{let[,e,r]=Hd.exec(t)??[];return e&&new Date(e).toJSON()?.startsWith(e)&&r?{date:e,text:r}:{text:t}})}function Ca(s,t){return{added:Es(kr(t),kr(s)),removed:Es(kr(s),kr(t))}}function Ma(s,{added:t,removed:e}){let r=Es(s.trimEnd().split(`
`),e);return[...r,...Es(t,r),""].join(`
`).replace(/^\n/,"")}function Es(s,t){let e=[...s];for(let r of t){let i=e.indexOf(r);i>=0&&e.splice(i,1)}return e}var Hd,Gi=m(()=>{"use strict";Hd=/^(\d{4}-\d{2}-\d{2}):\s*(.+)$/});var Tt,Pa=m(()=>{"use strict";w();_();ce();Z();P();z();Ee();U();B();fe();Wi();_s();Gi();Tt=class extends A{constructor(){super(...arguments);this.action=new N(this)}render(){let{draft:e,latest:r,formats:i}=this,n=this.action.running!==void 0,a=r.revision!==e.base.revision&&!n;return o`<div class="stack">
      <div>
        <label for="text">${re.text}</label>
        <textarea
          id="text"
          aria-describedby="length"
          ?readonly=${n}
          .value=${e.text}
          @input=${l=>this.setText(ge(l))}
        ></textarea>
        <p id="length" class="secondary small">
          ${i.number(e.text.length)}/${i.number(r.limit)}
        </p>
      </div>
      ${a?this.renderConflict():this.action.renderFailure()}
      <div class="inline">
        ${x({label:re.save,look:"filled",busy:n,disabled:a,press:()=>this.save()})}
        ${x({label:$.cancel,disabled:n,press:()=>q(this,"brain-close")})}
      </div>
    </div>`}firstUpdated(){this.focusOn("textarea")}renderConflict(){let e=Ca(this.draft.base.text,this.latest.text),r=()=>{this.draft.base=this.latest,this.action.failure=void 0,this.setText(Ma(this.draft.text,e)),this.focusOn("textarea")};return o`${He(re.stale)}
      ${["added","removed"].map(i=>e[i].length?o`<div>
              <p id=${i} class="secondary small">${re[i]}</p>
              <ul aria-labelledby=${i}>
                ${e[i].map(n=>o`<li>${n}</li>`)}
              </ul>
            </div>`:p)}
      <div>${x({label:re.merge,look:"tonal",press:r})}</div>`}setText(e){this.draft.text=e,this.requestUpdate()}async save(){let{text:e,base:r}=this.draft;await this.action.run("save",()=>Sa(this.hass,e,r.revision)),q(this,"brain-changed"),!this.action.failure&&(ie({text:re.saved}),q(this,"brain-close"))}};Tt.styles=[T,ee,f`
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
    `],c([b({attribute:!1})],Tt.prototype,"draft",2),c([b({attribute:!1})],Tt.prototype,"latest",2),Tt=c([h("brain-memory-editor")],Tt)});var Ss,Vt,Oa=m(()=>{"use strict";w();_();Z();P();z();Ee();_e();pe();B();fe();Wi();Pa();_s();Gi();Vt=class extends A{constructor(){super(...arguments);this.fact="";this.memory=new K(this,_a);this.action=new N(this);this.refresh=()=>this.memory.refresh();this.toasts=new Fe(this);this.newestToast=this.toasts.about().at(-1)}willUpdate(){let e=this.toasts.about().at(-1);e&&e!==this.newestToast&&!this.action.running&&this.refresh(),this.newestToast=e}render(){let{state:e}=this.memory;return e.is!=="loaded"?o`<ha-card>${he(e,this.refresh)}</ha-card>`:o`<ha-card>
      <section class="stack" aria-labelledby="heading">
        <h3 id="heading">${re.heading}</h3>
        <p class="secondary">${re.purpose}</p>
        ${Ss?this.renderEditor(e.data):this.renderDocument(e.data)}
      </section>
    </ha-card>`}renderEditor(e){return o`<brain-memory-editor
      .hass=${this.hass}
      .draft=${Ss}
      .latest=${e}
      @brain-changed=${this.refresh}
      @brain-close=${this.close}
    ></brain-memory-editor>`}renderDocument(e){let r=()=>{Ss={base:e,text:e.text},this.requestUpdate()};return o`
      ${this.renderLines(e.text)}
      <div>
        <label for="fact">${re.add}</label>
        <input
          id="fact"
          autocomplete="off"
          placeholder=${re.example}
          .value=${this.fact}
          @input=${i=>this.fact=ge(i)}
          @keydown=${({key:i,isComposing:n})=>i==="Enter"&&!n&&this.add()}
        />
      </div>
      ${this.action.renderFailure()}
      <div class="inline spread">
        ${x({label:re.remember,look:"filled",busy:this.action.running!==void 0,disabled:!this.fact.trim(),press:()=>this.add()})}
        ${x({id:"edit",label:re.edit,press:r})}
      </div>
    `}renderLines(e){let r=Aa(e);return r.length?o`<ul class="lines stack" tabindex="0" aria-labelledby="heading">
      ${r.map(({date:i,text:n})=>o`<li>
            <p>${n}</p>
            ${i?o`<time class="secondary small" datetime=${i}>${this.formats.date(i)}</time>`:p}
          </li>`)}
    </ul>`:o`<p class="lines secondary">${re.empty}</p>`}async add(){let{fact:e}=this;e.trim()&&await this.action.run("add",async()=>{await Ea(this.hass,e),this.fact===e&&(this.fact=""),ie({text:re.remembered}),await this.refresh(),await this.updateComplete,this.renderRoot.querySelector("li:last-child")?.scrollIntoView({block:"nearest"})})}close(){Ss=void 0,this.requestUpdate(),this.focusOn("#edit")}};Vt.styles=[T,ee,f`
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
    `],c([S()],Vt.prototype,"fact",2),Vt=c([h("brain-memory-view")],Vt)});var E,F,Tr,ye=m(()=>{"use strict";U();E={name:"Proposals",try:"Try it for a week",enable:"Enable it",keep:"Keep it",decline:"No thanks",yaml:"The exact YAML",addByHand:"You can add it yourself. This is what brAIn would have written:",openAutomation:"Open automation",expected:s=>`About ${s} of its actions should be ones you want.`,idleRuns:"That counts runs which change nothing, so it is not a number of presses.",noCause:"Home Assistant cannot see who does. If it is a person, brAIn can offer this:",whatYesDoes:"Yes adds it to \u201COperated by hand\u201D and brings the card. Nothing is switched until you enable it.",editsRule:"Edits your rule",change:"Change it",removesRule:"Removes your rule",remove:"Remove it",before:"Firings as it is",after:"Firings with the change",unknown:"Not known",diff:s=>`The change to \u201C${s}\u201D`,added:"Added:",removed:"Removed:",changeByHand:"You can make the change yourself. The whole automation would read:",note:{label:"Why not? (optional)",example:"My partner works nights",help:"brAIn will not offer this again.",confirm:"Decline"},declined:s=>`Declined: ${s}`,onTrial:"On trial",trialOver:"Trial finished",trialProgress:"Trial progress",trialDay:(s,t)=>`Day ${s} of ${t}`,trialEnds:s=>`Ends ${s}`,trialEnded:s=>`Ended ${s}`,pending:s=>`${Q(s,"run")} too recent to grade.`,perEntity:"The trial, thing by thing",entity:"What",verdicts:{agreed:"Agreed",nothing:"Nothing happened",opposite:"You did the opposite"},routineVerdicts:{agreed:"Saved a press",nothing:"Wrong: you did nothing",opposite:"Wrong: you did the opposite"},readingDetail:"brAIn is looking for things that you keep doing by hand.",empty:"No proposals right now",queued:s=>`Next in line (${s})`,queuedHelp:"Once you have tried, enabled or declined a routine, \u201CLook again\u201D brings the next.",withdrawn:s=>`Withdrawn by brAIn this week (${s})`,brought:(s,t)=>`${t?"The list is full, so this waits in line":"Now on offer"}: ${s.join("; ")}`,nearMisses:s=>`Nearly a habit (${s})`,waitingCount:s=>`${Q(s,"proposal")} waiting for your answer`},F={looks:{saved:"Press saved",wrong:"Wrong",left:"Left to you",opposite:"You did the opposite"},totals:{saved:"saved",wrong:"wrong",left:"left to you"},elsewhere:(s,t)=>`(${t?"":`${s} `}at other hours)`,moment:s=>s?"It runs a little early, to be there first":"It runs",band:"In time to save your press",length:s=>s%60?`${Math.round(s)} min`:`${s/60} h`,earlier:s=>`${s} earlier`,later:s=>`${s} later`,kinds:{unseen:"Could not see",off_day:"Does not apply",upcoming:"Still to come"},at:s=>`at ${s}`,around:s=>`Your presses, day by day, around its run ${s}.`,byTheClock:"Your presses, by day and time of day.",record:(s,t,e)=>`It would have saved ${s} of ${Q(t,"press","presses")}, and ${e?`been wrong ${Q(e,"time")}`:"never been wrong"}.`,unseen:s=>`brAIn could not see ${Q(s,"day")}.`,table:"Day by day",day:"Day"},Tr={name:"brAIn proposals",description:"Automations that brAIn offers from your habits, with the evidence for each.",limit:"Most proposals to show",compact:"Leave out the day-by-day picture"}});function Ha(s,t){return s.connection.sendMessagePromise({type:"brain/one_offs/remove",one_off_id:t})}function Ia(s,t){return s.connection.sendMessagePromise({type:"brain/one_offs/dismiss",one_off_id:t})}var Da=m(()=>{"use strict"});var Yi,le,As=m(()=>{"use strict";Yi="brAIn understood",le={pill:"One-off",said:"You said",understood:Yi,readings:{queued:Yi,armed:Yi,fired:"What it was armed to do",refused:"As a one-off, it would have meant"},replay:"Checked against your history",whyNot:"Why not",standings:{queued:"Queued",armed:"Armed",overdue:"Overdue",fired:"It fired",failed:"It failed",refused:"Not armed"},usually:{queued:"brAIn is working out what this means.",armed:"Waiting for its moment. It runs once, then turns itself off.",fired:"It has run, and stays in your automations until you remove it.",refused:null},asked:s=>`Asked ${s}`,armed:s=>`Armed ${s}`,fired:s=>`Fired ${s}`,remove:"Remove",show:"Show the automation",dismissed:s=>`Dismissed: ${s}`}});function Cs(s){return o`<div class="said">
    <p class="secondary small">${le.said}</p>
    <h3 id="title" tabindex="-1">${s}</h3>
  </div>`}function Ms(s){let t=s.filter(([,e])=>e);return t.length?o`<dl class="parts">
    ${t.map(([e,r])=>o`<div>
          <dt class="secondary small">${e}</dt>
          <dd>${r}</dd>
        </div>`)}
  </dl>`:p}var Ps,Ki=m(()=>{"use strict";w();As();Ps=f`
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
`});var Id,Zt,Ba=m(()=>{"use strict";w();_();ce();P();us();U();ht();Da();As();Ki();Id={queued:{icon:"mdi:timer-sand",tone:void 0},armed:{icon:"mdi:timer-play-outline",tone:"accent"},overdue:{icon:"mdi:timer-alert-outline",tone:"warning"},fired:{icon:"mdi:check",tone:"good"},failed:{icon:"mdi:alert-circle-outline",tone:"bad"},refused:{icon:"mdi:timer-off-outline",tone:"bad"}},Zt=class extends X{render(){let{sentence:t,understood:e,status:r,overdue:i,failed:n,reason:a,note:l}=this.oneOff,d=n?"failed":i?"overdue":r,{icon:u,tone:g}=Id[d];return o`<article class="stack ${d}" aria-labelledby="title">
      <header>
        <ha-icon .icon=${u}></ha-icon>
        ${Cs(t)} ${I(le.standings[d],g)}
      </header>
      ${Ms([[le.readings[r],e],[le.whyNot,a]])}
      <p role="status">${l??le.usually[r]}</p>
      ${this.action.renderFailure()}
      <div class="inline spread">
        <div class="inline">${this.renderAnswers()}</div>
        <span class="secondary small">${this.when}</span>
      </div>
    </article>`}get when(){let{at:t,armed_at:e,fired_at:r}=this.oneOff;return r?le.fired(this.formats.dateTime(r)):e?le.armed(this.formats.dateTime(e)):le.asked(this.formats.dateTime(t))}renderAnswers(){let{status:t,entity_id:e}=this.oneOff,r=t==="armed"||t==="fired",i=()=>q(this,"hass-more-info",{entityId:e});return o`${x({label:r?le.remove:t==="queued"?$.cancel:$.dismiss,look:"tonal",busy:this.action.running!==void 0,press:()=>this.action.run("answer",()=>r?this.removeIt():this.dismiss())})}
    ${r&&e?x({label:le.show,press:i}):p}`}async removeIt(){let{edit_id:t,summary:e}=await Ha(this.hass,this.oneOff.id);this.answered({text:e,undo:t?ms(t):void 0})}async dismiss(){await Ia(this.hass,this.oneOff.id),this.answered({text:le.dismissed(this.oneOff.sentence)})}};Zt.styles=[X.styles,Ps,f`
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
    `],c([b({attribute:!1})],Zt.prototype,"oneOff",2),Zt=c([h("brain-one-off")],Zt)});async function La(s){return(await s.connection.sendMessagePromise({type:"brain/scenes/rooms"})).rooms}function Ua(s,t){return s.connection.sendMessagePromise({type:"brain/scenes/design",area_id:t})}var qa=m(()=>{"use strict"});var me,Os=m(()=>{"use strict";U();me={pill:"Scenes",accept:"Add the scenes",open:"Open scenes",table:"What each light does in each scene",light:"Light",off:"Off",on:"On",skipped:(s,t)=>`Skipped ${s}: ${t}`,picker:"Design scenes for a room",room:(s,t)=>`${s}, ${Q(t,"light")}`,loading:"Looking at your rooms\u2026",noRooms:"There are no areas yet. Put your lights in areas first."}});var Qt,Na=m(()=>{"use strict";w();_();Z();P();z();B();qa();Os();Qt=class extends A{constructor(){super(...arguments);this.action=new N(this)}render(){let{rooms:e,action:r}=this,i=r.running&&!e;return o`<details @toggle=${this.load}>
      <summary><ha-icon icon="mdi:chevron-right"></ha-icon>${me.picker}</summary>
      <div class="stack">
        ${i?o`<p class="secondary">${me.loading}</p>`:p}
        ${e?.length===0?o`<p class="secondary">${me.noRooms}</p>`:p}
        <div class="inline">${e?.map(n=>this.renderRoom(n))}</div>
        ${r.renderFailure()}
      </div>
    </details>`}renderRoom({area_id:e,name:r,lights:i}){return x({label:me.room(r,i),look:i>1?"tonal":"plain",busy:this.action.running===`design ${e}`,disabled:this.action.running!==void 0,press:()=>this.action.run(`design ${e}`,()=>this.design(e))})}get details(){return this.renderRoot.querySelector("details")}load(){this.details?.open&&this.action.run("rooms",async()=>{let e=await La(this.hass);this.rooms=e.sort((r,i)=>i.lights-r.lights||r.name.localeCompare(i.name))})}async design(e){let{id:r}=await Ua(this.hass,e);this.details?.removeAttribute("open"),this.dispatchEvent(new CustomEvent("brain-designed",{detail:r}))}};Qt.styles=[T,f`
      :host {
        padding: 4px 12px;
      }
      details[open] {
        padding-bottom: 8px;
      }
      .button {
        max-width: 100%;
      }
    `],c([S()],Qt.prototype,"rooms",2),Qt=c([h("brain-room-picker")],Qt)});function Jt({title:s,outline:t}){return t?.heading??s}function Hs({outline:s}){return s?o`<ul class="steps">
    ${s.steps.map((t,e)=>o`<li><ha-icon .icon=${Dd[e]}></ha-icon>${t}</li>`)}
  </ul>`:p}function Is(s,t){return s===null?p:o`<p class="expected">${E.expected(t.percent(s))}</p>`}var Dd,Ds,Bs=m(()=>{"use strict";w();ye();Dd=["mdi:location-enter","mdi:location-exit"];Ds=f`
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
`});function za(s,t){return s.timed?Ld(s,t):Ud(s,t)}function Ld({anchor:s,label:t,reach:e},r){let i=F.length(e);return{ticks:t===null?[-e,0,e].map(n=>r.clock(s,n)):[F.earlier(i),t,F.later(i)],down:({offset:n})=>(Math.min(Math.max(n/e,-1),1)+1)/2}}function Ud({days:s},t){let e=s.flatMap(Qe).map(([,{minute:l}])=>l/60),[r,i]=e.length?[Math.min(...e),Math.max(...e)]:[0,Fa],n=Math.max(Math.ceil((i-Math.floor(r))/Ls),1),a=Math.min(Math.floor(r),Fa-n*Ls);return{ticks:Array.from({length:Ls+1},(l,d)=>t.clock(Bd,(a+d*n)*60)),down:({minute:l})=>(l/60-a)/(n*Ls)}}function Qe({presses:s,firings:t}){let e=t.filter(({verdict:r})=>r&&r!=="agreed");return[...s.map(r=>[qd(r),r]),...e.map(r=>["wrong",r])]}function qd({saved:s,opposite:t}){return t?"opposite":s?"saved":"left"}var Bd,Fa,Ls,Vi=m(()=>{"use strict";ye();Bd="04:00",Fa=24,Ls=4});var ja,Wa=m(()=>{"use strict";w();ja=f`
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
`});function Ya(s,t,e){return Qe(s).filter(([i])=>i===t).map(([,{at:i}])=>e.time(i)).join(", ")}function Ka(s,t){let e=Ga.flatMap(i=>{let n=Ya(s,i,t);return n?[`${F.looks[i]}: ${n}`]:[]}),r=s.kind==="counted"?[]:[F.kinds[s.kind]];return[t.day(s.date,"short"),...r,...e].join(`
`)}function Us({days:s},t){let e=new Set(s.flatMap(Qe).map(([i])=>i)),r=Ga.filter(i=>e.has(i));return o`<table class="small days" aria-label=${F.table}>
    <thead>
      <tr>
        <th scope="col">${F.day}</th>
        ${r.map(i=>o`<th scope="col">${F.looks[i]}</th>`)}
      </tr>
    </thead>
    <tbody>
      ${[...s].reverse().map(i=>o`<tr>
            <th scope="row">
              ${t.day(i.date,"short")}
              ${i.kind==="counted"?p:o`<div class="secondary">${F.kinds[i.kind]}</div>`}
            </th>
            ${r.map(n=>o`<td>${Ya(i,n,t)}</td>`)}
          </tr>`)}
    </tbody>
  </table>`}var Ga,qs=m(()=>{"use strict";w();ye();Vi();Ga=["saved","wrong","left","opposite"]});var Nd,Fd,Xt,Zi=m(()=>{"use strict";w();_();z();B();ye();Vi();Wa();qs();Nd=6,Fd=.75,Xt=class extends A{render(){let{formats:t,strip:e}=this,{timed:r,days:i}=e,n=za(e,t),a=i.some(d=>Qe(d).length>Nd),l=new Set([i[0],i.at(-1)]);return o`
      ${this.renderTotals()}
      <div
        class="chart small secondary ${r?"timed":""} ${a?"crowded":""}"
        dir="ltr"
        role="img"
        aria-label=${this.summary}
      >
        <div class="times">${n.ticks.map(d=>o`<span>${d}</span>`)}</div>
        <div class="plot">
          ${r?this.renderMoment():p} ${i.map(d=>this.renderDay(d,n))}
        </div>
        <div class="dates">
          ${[...l].map(d=>d&&o`<span>${t.day(d.date)}</span>`)}
        </div>
      </div>
      ${this.renderLegend()}
    `}get summary(){let{timed:t,anchor:e,label:r,saved:i,unwanted:n,presses:a,days:l}=this.strip,d=r??F.at(this.formats.clock(e)),u=l.filter(({kind:g})=>g==="unseen").length;return[t?F.around(d):F.byTheClock,F.record(i,a,n),...u?[F.unseen(u)]:[]].join(" ")}renderTotals(){let{saved:t,unwanted:e,presses:r,days:i}=this.strip,n=i.flatMap(Qe).filter(([d])=>d==="left").length,a=r-t-n,l=(d,u,g="")=>o`<li>
        <i class="key ${d}"></i><strong>${this.formats.number(u)}</strong>
        ${F.totals[d]} ${g}
      </li>`;return o`<ul class="legend totals" aria-hidden="true">
      ${l("saved",t)} ${l("wrong",e)}
      ${l("left",r-t,a>0?F.elsewhere(a,!n):"")}
    </ul>`}renderMoment(){let{band:t,reach:e}=this.strip,[r,i]=t.map(n=>Math.max(1-n/e,0)*50);return o`<div class="band" style="inset-block: ${r}% ${i}%"></div>
      <div class="moment"></div>`}renderDay(t,{down:e}){return o`<div class="day ${t.kind}" title=${Ka(t,this.formats)}>
      ${Qe(t).map(([r,i])=>o`<i class="mark ${r}" style="top: ${e(i)*100}%"></i>`)}
    </div>`}renderLegend(){let{timed:t,days:e}=this.strip,r=e.flatMap(l=>l.presses),i=r.filter(l=>l.saved),n=i.filter(({offset:l})=>l>0).length>i.length*Fd,a=[["moment",F.moment(n),t],["band",F.band,t],["opposite",F.looks.opposite,r.some(({opposite:l})=>l)],...Object.entries(F.kinds).map(([l,d])=>[l,d,e.some(u=>u.kind===l)])];return o`<ul class="legend small secondary" aria-hidden="true">
      ${a.map(([l,d,u])=>u?o`<li><i class="key ${l}"></i>${d}</li>`:p)}
    </ul>`}};Xt.styles=[T,ja],c([b({attribute:!1})],Xt.prototype,"strip",2),Xt=c([h("brain-strip")],Xt)});var Rt,Va=m(()=>{"use strict";w();_();ki();P();ht();ye();Bs();Zi();qs();Rt=class extends zt{constructor(){super(...arguments);this.compact=!1}render(){let{id:e,ask:r,question:i,routine:n}=this.question;return o`<article class="stack" aria-labelledby="title">
      <header>
        <ha-icon icon="mdi:help"></ha-icon>
        <h3 id="title" tabindex="-1">${r}</h3>
      </header>
      ${n?this.renderRoutine(n):o`<p>${i.replace(r,"")}</p>`}
      ${this.renderAnswers(e,"filled")}
    </article>`}renderRoutine(e){let{hass:r,formats:i}=this,n=this.compact?null:e.strip;return o`<p>${E.noCause}</p>
      <section class="stack" aria-label=${e.title}>
        <h4>${Jt(e)}</h4>
        ${Hs(e)}
        <p>${e.evidence}</p>
        ${Is(e.expected_agreement,i)}
        ${n?o`<brain-strip .hass=${r} .strip=${n}></brain-strip>
                ${L(F.table,Us(n,i))}`:p}
      </section>
      <p class="secondary">${E.whatYesDoes}</p>`}};Rt.styles=[X.styles,Ds,f`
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
    `],c([b({attribute:!1})],Rt.prototype,"question",2),c([b({type:Boolean})],Rt.prototype,"compact",2),Rt=c([h("brain-question")],Rt)});var xe,Ns=m(()=>{"use strict";xe={pill:"Playbook",group:(s,t)=>`${s} (${t})`,rehearse:"Rehearse it",rehearsing:"Reading the house\u2026",harmless:"This is the house as it is now. Nothing was switched or sent.",message:"The message would read:",detectors:"Detectors",now:s=>`Now ${s}`}});var Fs,Za=m(()=>{Pe();Fr();pi();Fs=It(class extends qe{constructor(s){if(super(s),s.type!==ve.PROPERTY&&s.type!==ve.ATTRIBUTE&&s.type!==ve.BOOLEAN_ATTRIBUTE)throw Error("The `live` directive is not allowed on child or event bindings");if(!zn(s))throw Error("`live` bindings can only contain a single expression")}render(s){return s}update(s,[t]){if(t===de||t===p)return t;let e=s.element,r=s.name;if(s.type===ve.PROPERTY){if(t===e[r])return de}else if(s.type===ve.BOOLEAN_ATTRIBUTE){if(!!t===e.hasAttribute(r))return de}else if(s.type===ve.ATTRIBUTE&&e.getAttribute(r)===t+"")return de;return zr(s),t}})});var Qi=m(()=>{Za()});function Qa(s,t,e,r){return s.connection.sendMessagePromise({type:"brain/proposals/tick",proposal_id:t,entity_id:e,ticked:r})}function Ja(s,t){return s.connection.sendMessagePromise({type:"brain/proposals/rehearse",proposal_id:t})}var Ji=m(()=>{"use strict"});var Je,Xa=m(()=>{"use strict";w();_();Z();P();z();B();Ji();Ns();Je=class extends A{constructor(){super(...arguments);this.proposalId="";this.revision="";this.action=new N(this)}updated(e){e.has("revision")&&this.load()}render(){let{rehearsal:e,action:r}=this;return o`<details @toggle=${this.load}>
      <summary><ha-icon icon="mdi:chevron-right"></ha-icon>${xe.rehearse}</summary>
      <div class="stack" aria-live="polite">
        ${r.running&&!e?o`<p class="secondary">${xe.rehearsing}</p>`:p}
        ${r.renderFailure()} ${e?this.renderRehearsal(e):p}
      </div>
    </details>`}renderRehearsal({message:e,detectors:r,calls:i}){return o`<p class="secondary">${xe.harmless} ${xe.message}</p>
      <blockquote>${e}</blockquote>
      ${this.renderTable(xe.detectors,r)}
      ${i.map(({label:n,targets:a})=>this.renderTable(n,a))}`}renderTable(e,r){let i=r.map(({name:n,state:a,outcome:l,outcome_label:d})=>{let u=l==="unreachable"?"bad":l==="changes"?"accent":void 0;return o`<tr>
        <th scope="row">
          ${n} ${a?o`<div class="secondary small">${xe.now(a)}</div>`:p}
        </th>
        <td class="count">${I(d,u)}</td>
      </tr>`});return o`<table>
      <caption>
        ${e}
      </caption>
      <tbody>
        ${i}
      </tbody>
    </table>`}load(){if(!this.renderRoot.querySelector("details")?.open){this.rehearsal=void 0;return}this.action.run("rehearse",async()=>{this.rehearsal=await Ja(this.hass,this.proposalId)})}};Je.styles=[T,f`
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
    `],c([b()],Je.prototype,"proposalId",2),c([b()],Je.prototype,"revision",2),c([S()],Je.prototype,"rehearsal",2),Je=c([h("brain-rehearsal")],Je)});var zd,_t,el=m(()=>{"use strict";w();_();Qi();pt();Z();P();z();B();Ji();Ns();Xa();zd=4,_t=class extends A{constructor(){super(...arguments);this.proposalId="";this.action=new N(this);this.queue=Promise.resolve();this.pending=new Map;this.opened=new Map}render(){let{groups:e,always:r,never:i,caveat:n}=this.playbook;return o`<div class="stack">
      <div>
        ${se(e,({role:a})=>a,a=>this.renderGroup(a))}
      </div>
      ${this.action.renderFailure()} ${ue(i,"mdi:shield-lock-outline")}
      <p class="secondary">${r} ${n}</p>
      <brain-rehearsal
        .hass=${this.hass}
        .proposalId=${this.proposalId}
        .revision=${e.map(({count:a})=>a).join()}
      ></brain-rehearsal>
    </div>`}renderGroup({role:e,label:r,count:i,targets:n}){this.opened.has(e)||this.opened.set(e,n.length<=zd||n.some(l=>l.skipped??l.doubt));let a=se(n,({entity_id:l})=>l,l=>this.renderTarget(l));return L(xe.group(r,i),o`<ul>
        ${a}
      </ul>`,this.opened.get(e))}renderTarget({entity_id:e,name:r,ticked:i,skipped:n,doubt:a}){let l=n??a;return o`<li>
      <label>
        <input
          type="checkbox"
          .checked=${Fs(this.pending.get(e)??i)}
          ?disabled=${n!==null}
          @change=${({target:d})=>this.tick(e,d.checked)}
        />
        <span class="inline">${r} ${l?I(l,"warning"):p}</span>
      </label>
    </li>`}tick(e,r){this.pending.set(e,r),this.queue=this.queue.then(async()=>{await this.action.run("tick",()=>Qa(this.hass,this.proposalId,e,r)),this.pending.get(e)===r&&this.pending.delete(e),this.requestUpdate()})}};_t.styles=[T,f`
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
    `],c([b()],_t.prototype,"proposalId",2),c([b({attribute:!1})],_t.prototype,"playbook",2),_t=c([h("brain-playbook")],_t)});var tl,jd,rl,sl=m(()=>{Pe();Fr();tl="important",jd=" !"+tl,rl=It(class extends qe{constructor(s){if(super(s),s.type!==ve.ATTRIBUTE||s.name!=="style"||s.strings?.length>2)throw Error("The `styleMap` directive must be used in the `style` attribute and must be the only part in the attribute.")}render(s){return Object.keys(s).reduce((t,e)=>{let r=s[e];return r==null?t:t+`${e=e.includes("-")?e:e.replace(/(?:^(webkit|moz|ms|o)|)(?=[A-Z])/g,"-$&").toLowerCase()}:${r};`},"")}update(s,[t]){let{style:e}=s.element;if(this.ft===void 0)return this.ft=new Set(Object.keys(t)),this.render(t);for(let r of this.ft)t[r]==null&&(this.ft.delete(r),r.includes("-")?e.removeProperty(r):e[r]=null);for(let r in t){let i=t[r];if(i!=null){this.ft.add(r);let n=typeof i=="string"&&i.endsWith(jd);r.includes("-")||n?e.setProperty(r,n?i.slice(0,-11):i,n?tl:""):e[r]=i}}return de}})});var il=m(()=>{sl()});var Wd,nl,er,ol=m(()=>{"use strict";w();_();il();z();B();Os();Wd=[255,244,224],nl=.7,er=class extends A{render(){let{moods:t,lights:e,skipped:r}=this.design,i=e.map(({name:n,cells:a})=>o`<tr>
          <th scope="row">${n}</th>
          ${a.map(l=>this.renderCell(l))}
        </tr>`);return o`<table aria-label=${me.table}>
        <thead>
          <tr>
            <th scope="col">${me.light}</th>
            ${t.map(({label:n})=>o`<th scope="col" class="mood">${n}</th>`)}
          </tr>
        </thead>
        <tbody>
          ${i}
        </tbody>
      </table>
      ${r.length?o`<ul class="secondary">
              ${r.map(({name:n,reason:a})=>o`<li>${me.skipped(n,a)}</li>`)}
            </ul>`:p}`}renderCell({on:t,rgb:e,brightness_pct:r,label:i}){let n=nl+(1-nl)*(r??100)/100,a=(e??Wd).map(d=>Math.round(d*n)),l=r===null?me.on:this.formats.percent(r/100);return o`<td class="mood" title=${i}>
      <span
        class="swatch ${t?"":"off"}"
        role="img"
        aria-label=${i}
        style=${rl({background:t?`rgb(${a.join()})`:void 0})}
      ></span>
      <span class="secondary small" aria-hidden="true">${t?l:me.off}</span>
    </td>`}};er.styles=[T,f`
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
    `],c([b({attribute:!1})],er.prototype,"design",2),er=c([h("brain-swatches")],er)});function Kd(s){let t=s.startsWith("@@")?"\u2026":s.slice(1),e=Math.min(t.search(/\S|$/)+Gd,Yd),r=o`<code style="--hang: ${e}ch">${t}</code>`;switch(s[0]){case"+":return o`<ins><span class="unseen-text">${E.added}</span>${r}</ins>`;case"-":return o`<del><span class="unseen-text">${E.removed}</span>${r}</del>`;default:return o`<div class="secondary">${r}</div>`}}var Gd,Yd,Et,al=m(()=>{"use strict";w();_();B();ye();Gd=4,Yd=16,Et=class extends J{constructor(){super(...arguments);this.text="";this.label=""}render(){return o`<p id="label" class="secondary small">${this.label}</p>
      <div class="lines" dir="ltr" role="group" aria-labelledby="label">
        ${this.text.replace(/^@@.*\r?\n/,"").trimEnd().split(/\r?\n/).map(Kd)}
      </div>`}};Et.styles=[T,f`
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
    `],c([b()],Et.prototype,"text",2),c([b()],Et.prototype,"label",2),Et=c([h("brain-diff")],Et)});var ll,Xi,St,dl=m(()=>{"use strict";w();_();P();z();B();ye();ll=864e5,Xi=[["agreed","mdi:check-circle"],["nothing","mdi:minus-circle-outline"],["opposite","mdi:close-circle"]],St=class extends A{constructor(){super(...arguments);this.routine=!1}render(){let{started:e,ends:r,finished:i,pending:n,reason:a,summary:l,agreed:d,entities:u}=this.trial,g=Date.parse(r)-Date.parse(e),v=Math.max(Date.now()-Date.parse(e),0),C=Math.round(g/ll),M=Math.min(Math.floor(v/ll)+1,C),D=this.formats.dateTime(r);return o`<div class="stack">
      <div class="inline spread">
        <strong>${i?E.trialOver:E.trialDay(M,C)}</strong>
        <span class="secondary small">
          ${i?E.trialEnded(D):E.trialEnds(D)}
        </span>
      </div>
      ${qr(E.trialProgress,i?1:v/g)}
      <p>${l} ${a&&!l.includes(a)?a:p}</p>
      ${d===null?p:this.renderVerdicts()}
      ${d!==null&&u.length?this.renderEntities():p}
      ${n?o`<p class="secondary small">${E.pending(n)}</p>`:p}
    </div>`}get names(){return this.routine?E.routineVerdicts:E.verdicts}renderVerdicts(){return o`<ul class="inline">
      ${Xi.map(([e,r])=>o`<li>
            <ha-icon class=${e} .icon=${r}></ha-icon>
            ${this.names[e]} <strong>${this.trial[e]}</strong>
          </li>`)}
    </ul>`}renderEntities(){let e=Xi.map(([i,n])=>{let a=this.names[i];return o`<th scope="col" class="count" aria-label=${a} title=${a}>
        <ha-icon class=${i} .icon=${n}></ha-icon>
      </th>`}),r=this.trial.entities.map(i=>o`<tr>
          <th scope="row">${i.name}</th>
          ${Xi.map(([n])=>o`<td class="count">${i[n]}</td>`)}
        </tr>`);return o`<table aria-label=${E.perEntity}>
      <thead>
        <tr>
          <th scope="col">${E.entity}</th>
          ${e}
        </tr>
      </thead>
      <tbody>
        ${r}
      </tbody>
    </table>`}};St.styles=[T,f`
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
    `],c([b({attribute:!1})],St.prototype,"trial",2),c([b({type:Boolean})],St.prototype,"routine",2),St=c([h("brain-trial")],St)});var Xe,pl=m(()=>{"use strict";w();_();As();Ki();Ns();el();Os();ol();Z();br();P();us();Ai();ht();vt();al();ye();Bs();Zi();qs();dl();Xe=class extends X{constructor(){super(...arguments);this.compact=!1;this.declining=!1}render(){let{hass:e,proposal:r}=this,{icon:i,title:n,evidence:a,trial:l,edits:d,diff:u,playbook:g,design:v,one_off:C}=r,M=this.compact?null:r.strip,{failure:D}=this.action,H=D?.of==="accept"&&D.code==="refused"&&!d?.removes,we=o`<brain-code .text=${r.yaml} .label=${E.yaml}></brain-code>`,V=!(H||u||d?.removes),ke=r.shape!==null,Rr=ke?o`<div class="stack">${we} ${this.renderReplay()}</div>`:we;return o`<article
      class="stack"
      aria-labelledby=${r.outline?p:"title"}
      aria-label=${r.outline?n:p}
    >
      <header>
        <ha-icon .icon=${i}></ha-icon>
        ${this.renderTitle()}
      </header>
      ${Hs(r)}
      ${C?this.renderUnderstanding(C.understood):o`<p>${a}</p>`}
      ${d?.removes?p:Is(r.expected_agreement,this.formats)}
      ${M?o`<brain-strip .hass=${e} .strip=${M}></brain-strip>`:p}
      ${g?o`<brain-playbook .hass=${e} .proposalId=${r.id} .playbook=${g}></brain-playbook>`:p}
      ${v?o`<brain-swatches .hass=${e} .design=${v}></brain-swatches>`:p}
      ${C||ke&&V?p:this.renderComparison()??this.renderReplay()}
      ${u?o`<brain-diff .text=${u} .label=${E.diff(d?.name??n)}></brain-diff>`:p}
      ${l?o`<brain-trial .hass=${e} .trial=${l} .routine=${ke}></brain-trial>`:p}
      <div class="details">
        ${M?L(F.table,Us(M,this.formats)):p}
        ${V?L(E.yaml,Rr):p}
      </div>
      ${this.action.renderFailure()}
      ${H?o`<p>${d?E.changeByHand:E.addByHand}</p>
              ${we}`:p}
      ${this.declining?this.renderDecline():this.renderAnswers()}
    </article>`}renderTitle(){let{trial:e,edits:r,playbook:i,design:n,one_off:a}=this.proposal;return a?o`${Cs(a.sentence)} ${I(le.pill,"accent")}`:o`<div class="inline">
      <h3 id="title" tabindex="-1">${Jt(this.proposal)}</h3>
      ${i?I(xe.pill,"bad"):p}
      ${n?I(me.pill,"accent"):p}
      ${r?I(r.removes?E.removesRule:E.editsRule,"warning"):p}
      ${e?I(e.finished?E.trialOver:E.onTrial,"accent"):p}
    </div>`}renderUnderstanding(e){let{replay:r}=this.proposal;return Ms([[le.understood,e],[le.replay,r&&[r.summary,...r.notes].join(" ")]])}renderComparison(){let{comparison:e,replay:r}=this.proposal;if(!e)return;let i=n=>n===null?E.unknown:this.formats.number(n);return o`${Te([[E.before,i(e.before)],[E.after,i(e.after)]])}
      <p class="secondary">${[e.summary,...r?.notes??[]].join(" ")}</p>`}renderReplay(){let{replay:e,shape:r}=this.proposal,i=r&&e?.count?[E.idleRuns]:[],n=e?[e.summary,...i,...e.notes]:[];return n.length?o`<p class="secondary">${n.join(" ")}</p>`:p}renderAnswers(){let{running:e}=this.action,r=e!==void 0,{status:i,edits:n,design:a,one_off:l,trial_refusal:d}=this.proposal,u=i==="trialling",g=u?E.keep:E.enable,v=n?.removes?E.remove:E.change,C=u||!!(d??l);return o`${d&&!u?ue(d):p}
      <div class="answers inline">
        ${C?p:x({label:E.try,look:"filled",busy:e==="trial",disabled:r,press:()=>this.action.run("trial",()=>ko(this.hass,this.proposal.id))})}
        ${x({label:n?v:a?me.accept:g,look:C?"filled":"tonal",busy:e==="accept",disabled:r,press:()=>this.action.run("accept",()=>this.accept())})}
        ${x({id:"decline",label:E.decline,busy:e==="decline",disabled:r,press:()=>l?this.action.run("decline",()=>this.decline("")):this.declining=!0})}
      </div>`}renderDecline(){return o`<brain-note-form
      .wording=${E.note}
      .busy=${this.action.running==="decline"}
      @brain-confirm=${({detail:e})=>this.action.run("decline",()=>this.decline(e))}
      @brain-cancel=${this.cancelDecline}
    ></brain-note-form>`}async accept(){let{id:e,config:r,edits:i}=this.proposal,{edit_id:n,summary:a}=await To(this.hass,e),l=Array.isArray(r)?{label:me.open,href:"/config/scene/dashboard"}:{label:E.openAutomation,href:`/config/automation/edit/${encodeURIComponent(r.id??"")}`};this.answered({text:a,undo:ms(n),...i?.removes?{}:{link:l}})}async decline(e){await Ro(this.hass,this.proposal.id,e),this.answered({text:E.declined(this.proposal.title)})}cancelDecline(){this.declining=!1,this.focusOn("#decline")}};Xe.styles=[X.styles,Ps,Ds,f`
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
    `],c([b({attribute:!1})],Xe.prototype,"proposal",2),c([b({type:Boolean})],Xe.prototype,"compact",2),c([S()],Xe.prototype,"declining",2),Xe=c([h("brain-proposal")],Xe)});var At,en=m(()=>{"use strict";w();_();pt();ji();ce();Ba();Na();wi();P();U();_e();fe();vt();ye();ys();Va();Bs();pl();At=class extends $e{constructor(){super("brain-one-off, brain-question, brain-proposal");this.compact=!1;this.brought=[];this.name=E.name;this.topic=jt}renderBoard({proposals:e,one_offs:r,questions:i,status:n}){let a=e.filter(({one_off:H})=>H),l=e.filter(({one_off:H})=>!H),d=l.filter(({id:H})=>this.brought.includes(H)),u=[...new Set([...d,...l])].slice(0,this.limit),g=n.phase==="ready",v=n.explanation.map(H=>o`<p class="secondary">${H}</p>`),C=this.renderWithdrawn(n.withdrawn),M=this.renderQueue(n.queued),D=[C,u.length?v:p,M];return o`
      <p class="unseen-text" role="status">${g?E.waitingCount(e.length):""}</p>
      ${this.embedded||n.phase==="unloaded"?p:this.frame(this.renderRequests(g))}
      ${this.renderRows(a)}
      ${se(r,({id:H})=>H,H=>this.frame(this.renderOneOff(H)))}
      ${this.renderRows(u.filter(H=>d.includes(H)))}
      ${se(i,({id:H})=>H,H=>this.frame(this.renderQuestion(H)))}
      ${this.renderRows(u.filter(H=>!d.includes(H)))}
      ${u.length||a.length?p:this.frame(this.renderStatus(n))}
      ${this.renderFooter(n,u.length,l.length,D)}
    `}answered(e){super.answered(e),e.detail.undo&&q(this,"brain-toast")}renderRequests(e){return o`<brain-ask-bar
        .hass=${this.hass}
        tab=${jt}
        @brain-designed=${this.showDesign}
      ></brain-ask-bar>
      ${e?this.renderPicker():p}`}renderPicker(){return o`<brain-room-picker
      .hass=${this.hass}
      @brain-designed=${this.showDesign}
    ></brain-room-picker>`}async showDesign({detail:e}){await new Promise(requestAnimationFrame),this.showRow(e)}showRow(e){let i=[...this.renderRoot.querySelectorAll("brain-proposal")].find(({proposal:n})=>n.id===e);i?.focus({preventScroll:!0}),i?.scrollIntoView({block:"center"})}renderOneOff(e){return o`<brain-one-off
      .hass=${this.hass}
      .oneOff=${e}
      @brain-answered=${this.answered}
    ></brain-one-off>`}renderQuestion(e){let r=this.data;return o`<brain-question
      .hass=${this.hass}
      .question=${e}
      .compact=${this.compact}
      @brain-answered=${({detail:i})=>this.showOutcome(i,r)}
    ></brain-question>`}get data(){return this.board.is==="loaded"?this.board.data:void 0}async showOutcome(e,r){await new Promise(requestAnimationFrame);let i=new Set([...r?.proposals.flatMap(({id:u,title:g})=>[u,g])??[],...r?.status.queued??[]]),n=this.data?.proposals.filter(({id:u,title:g})=>!i.has(u)&&!i.has(g))??[],a=this.data?.status.queued.filter(u=>!i.has(u))??[],l=n.length?n.map(Jt):a,d=l.length?E.brought(l,!n.length):e.text;ie({text:d,topic:jt}),this.brought=[...this.brought,...n.map(({id:u})=>u)],await this.updateComplete,this.showRow(n[0]?.id)}renderWithdrawn(e){if(!e.length)return p;let r=o`<div class="queue">${kt(e)}</div>`;return L(E.withdrawn(e.length),r,!0)}renderQueue(e){return e.length?L(E.queued(e.length),o`<div class="queue stack">
        <ul>
          ${e.map(r=>o`<li>${r}</li>`)}
        </ul>
        <p class="secondary">${E.queuedHelp}</p>
      </div>`):p}renderRows(e){return se(e,({id:r})=>r,r=>this.frame(this.renderRow(r)))}renderRow(e){return o`<brain-proposal
      .hass=${this.hass}
      .proposal=${e}
      .compact=${this.compact}
      @brain-answered=${this.answered}
    ></brain-proposal>`}renderStatus(e){let r=e.explanation.map(n=>o`<p>${n}</p>`),i=e.near_misses;switch(e.phase){case"starting":return W($.starting,r);case"unloaded":return Ft();case"reading":return W($.reading,o`<p>${E.readingDetail}</p>
            ${e.progress===null?p:qr($.reading,e.progress)}`);case"ready":return o`${W(E.empty,r,"mdi:lightbulb-on-outline")}
        ${i.length?o`<div class="misses">
                ${L(E.nearMisses(i.length),kt(i))}
              </div>`:p}`}}};At.styles=[$e.styles,f`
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
    `],c([b({type:Boolean})],At.prototype,"compact",2),c([S()],At.prototype,"brought",2),At=c([h("brain-proposal-list")],At)});var k,et=m(()=>{"use strict";U();k={name:"Replay",intro:"See when an automation would have fired, going by your history. Nothing is run.",source:"What to replay",own:"One of yours",paste:"Paste YAML",search:"Search your automations",automations:"Your automations",off:"Off",noAutomations:"You have no automations yet. Paste one to try it out.",noMatch:"No automation has that name.",more:s=>`${s} more. Type to narrow the list.`,yaml:"The YAML of one automation",example:`triggers:
  - trigger: sun
    event: sunset`,run:"Replay it",period:"How far back",days:s=>Q(s,"day"),running:"Replaying your history",refused:"brAIn cannot replay this automation",pasted:"Pasted automation",open:"Open automation",window:(s,t)=>`Replayed from ${s} to ${t}.`,late:"The history does not reach further back.",atMost:s=>`At most ${s}`,cut:(s,t,e)=>`Only the newest ${t} of ${e} ${s} are drawn and listed. The counts are whole.`,firings:"firings",stops:"stopped triggers",fired:"Would have fired",stopped:"Stopped",byConditions:"Stopped by a condition",byMode:"Dropped while already running",byCondition:s=>`Stopped by condition ${s}`,show:"Show on the timeline",unseen:"Could not see",undrawn:"Not all drawn",weekend:"Weekend",picture:"Days across, time of day down. The tables below give the same.",trigger:"Trigger",condition:"Condition",firedColumn:"Fired",byDay:"Day by day",day:"Day",partly:"partly seen",eachTime:"Each time"}});function Ct(s,t){return s.states[t]?.attributes.friendly_name??t}var tn,tt,cl=m(()=>{"use strict";w();_();Qi();ce();P();z();Ee();B();et();tn=50;tt=class extends A{constructor(){super(...arguments);this.active=0}get all(){let{hass:e}=this,{compare:r}=new Intl.Collator(e.locale.language,{numeric:!0});return Object.keys(e.states).filter(i=>i.startsWith("automation.")).sort((i,n)=>r(Ct(e,i),Ct(e,n)))}get isOpen(){return this.query!==void 0||!this.value}render(){let{all:e,isOpen:r}=this;if(!e.length)return o`<p class="secondary">${k.noAutomations}</p>`;let i=(this.query??"").toLowerCase().split(/\s+/),n=e.filter(d=>{let u=`${Ct(this.hass,d)} ${d}`.toLowerCase();return i.every(g=>u.includes(g))}),a=r?n.slice(0,tn):[],l=n.length>tn?k.more(n.length-tn):"";return o`<div class="search">
        <ha-icon icon="mdi:magnify"></ha-icon>
        <input
          role="combobox"
          autocomplete="off"
          aria-autocomplete="list"
          aria-controls="options"
          aria-expanded=${a.length>0}
          aria-activedescendant=${a.length?`option-${this.active}`:p}
          aria-label=${k.search}
          placeholder=${k.search}
          .value=${Fs(this.query??(this.value?Ct(this.hass,this.value):""))}
          @focus=${d=>d.target.select()}
          @click=${()=>this.find(this.query??"")}
          @input=${d=>this.find(ge(d))}
          @keydown=${d=>this.onKey(d,a)}
          @blur=${()=>this.value&&this.find(void 0)}
        />
      </div>
      <ul
        id="options"
        role="listbox"
        tabindex="-1"
        aria-label=${k.automations}
        ?hidden=${!a.length}
        @mousedown=${d=>d.preventDefault()}
      >
        ${a.map((d,u)=>this.renderOption(d,u))}
      </ul>
      <p class="secondary small" role="status">
        ${r?n.length?l:k.noMatch:""}
      </p>`}renderOption(e,r){return o`<li
      id="option-${r}"
      role="option"
      aria-selected=${r===this.active}
      @click=${()=>this.pick(e)}
    >
      <span>${Ct(this.hass,e)}</span>
      ${this.hass.states[e]?.state==="off"?I(k.off):p}
    </li>`}onKey(e,r){if(e.isComposing)return;let i={ArrowDown:1,ArrowUp:-1}[e.key],n=r[this.active];if(i){if(e.preventDefault(),!this.isOpen)return this.find("");this.active=(this.active+i+r.length)%(r.length||1),this.renderRoot.querySelector(`#option-${this.active}`)?.scrollIntoView({block:"nearest"})}else e.key==="Enter"&&n?this.pick(n):e.key==="Escape"&&this.find(void 0)}find(e){this.query=e,this.active=0}pick(e){this.find(void 0),q(this,"brain-pick",e)}};tt.styles=[T,ee,f`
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
    `],c([b()],tt.prototype,"value",2),c([S()],tt.prototype,"query",2),c([S()],tt.prototype,"active",2),tt=c([h("brain-automation-picker")],tt)});function ml(s){let t=new Map(s.triggers.map(({index:n,label:a})=>[n,a])),e=new Map(s.conditions.map(({index:n,label:a})=>[n,a])),r=n=>typeof n!="number"?n==="fired"?k.fired:k.byMode:`${k.byCondition(n+1)}: ${e.get(n)}`,i=(n,a,l)=>({at:n,outcome:l,trigger:t.get(a??-1)??"",verdict:r(l)});return[...s.firings.map((n,a)=>i(n,s.fired_by[a],"fired")),...s.stopped.map(({at:n,trigger:a,condition:l})=>i(n,a,l??"dropped"))].sort((n,a)=>Date.parse(a.at)-Date.parse(n.at))}function js(s){return[{kind:k.firings,times:s.firings,total:s.count??0},{kind:k.stops,times:s.stopped.map(({at:e})=>e),total:s.stopped_count??0}].filter(({times:e,total:r})=>e.length<r).map(({kind:e,times:r,total:i})=>({kind:e,total:i,shown:r.length,since:r[0]??s.end}))}function sn(s,t){let e=Date.parse(s.end)-t*Ue;return Date.parse(s.start)-e>6e4?e:void 0}function ul(s,t,e){let r=sn(s,t),i=r??s.start,a=[...r?[{start:r,end:s.start}]:[],...s.gaps].map(l=>zs(l.start,l.end,e));return[...zs(i,s.end,e)].map(([l,d])=>({date:l,asked:d,unseen:a.map(u=>u.get(l)).filter(u=>u!==void 0)}))}function zs(s,t,e){let[r,i]=[e.place(s),e.place(t)],n=new Map;for(let a=r.date;a<=i.date;a=dr(a,1)){let l=a===r.date?r.minute:0;n.set(a,[l,Math.max(l,a===i.date?i.minute:rn)])}return n}function hl({asked:[s,t],unseen:e}){return e.length>0&&e.reduce((r,[i,n])=>r+n-i,0)>=t-s}var rn,Ws=m(()=>{"use strict";Ht();et();rn=1440});function fl({triggers:s},t){return nn([k.trigger,k.firedColumn,k.stopped],s.map(({index:e,label:r,fired:i,stopped:n})=>[`${e+1}. ${r}`,[i,n]]),t)}function gl({conditions:s},t){return nn([k.condition,k.stopped],s.map(({index:e,label:r,stopped:i})=>[`${e+1}. ${r}`,[i]]),t)}function bl({days:s},t,e){let r=t.map(i=>{let n=e.day(i.date,"short"),{fired:a=0,stopped:l=0}=s.find(({date:d})=>d===i.date)??{};return hl(i)&&!a&&!l?[n]:[i.unseen.length?`${n} (${k.partly})`:n,[a,l]]});return nn([k.day,k.firedColumn,k.stopped],r.reverse(),e)}function nn([s,...t],e,r){return e.length?o`<table aria-label=${s??p}>
    <thead>
      <tr>
        <th scope="col">${s}</th>
        ${t.map(i=>o`<th scope="col" class="count">${i}</th>`)}
      </tr>
    </thead>
    <tbody>
      ${e.map(([i,n])=>o`<tr>
            <th scope="row">${i}</th>
            ${n?.map(a=>o`<td class="count">${r.number(a)}</td>`)??o`<td class="count secondary" colspan=${t.length}>${k.unseen}</td>`}
          </tr>`)}
    </tbody>
  </table>`:p}var yl=m(()=>{"use strict";w();et();Ws()});function vl({outcome:s}){return typeof s=="number"?"stopped":s}function $l(s){return new Date(s).getUTCDay()%6===0}function an(s){return`${s/rn*100}%`}function on(s,t){if(!t)return p;let[e,r]=t;return o`<i
    class="shade ${s}"
    style="top: ${an(e)}; height: ${an(r-e)}"
  ></i>`}var Vd,Zd,rt,xl=m(()=>{"use strict";w();_();z();B();et();Ws();Vd=[0,6,12,18,24],Zd=4,rt=class extends A{constructor(){super(...arguments);this.columns=[];this.marks=[]}render(){let{columns:e,formats:r,replay:i}=this,n=new Map(e.map(({date:u})=>[u,[]]));for(let u of this.marks){let{date:g,minute:v}=r.place(u.at);n.get(g)?.push(this.renderMark(u,v))}let[a]=js(i).sort((u,g)=>Date.parse(g.since)-Date.parse(u.since)),l=a&&zs(i.start,a.since,r),d=Math.ceil(e.length/Zd);return o`
      <div
        class="chart small secondary"
        dir="ltr"
        role="img"
        aria-label="${i.summary} ${k.picture}"
      >
        <div class="times">
          ${Vd.map(u=>o`<span>${r.clock("00:00",u*60)}</span>`)}
        </div>
        <div class="plot">
          ${e.map(({date:u,asked:g,unseen:v},C)=>o`<div class="day" title=${r.day(u,"short")}>
                ${on($l(u)?"asked weekend":"asked",g)}
                ${on("undrawn",l?.get(u))}
                ${v.map(M=>on("unseen",M))} ${n.get(u)}
                ${C%d===Math.floor((d-1)/2)?o`<span class="date">${r.day(u)}</span>`:p}
              </div>`)}
        </div>
      </div>
      ${this.renderLegend(l!==void 0)}
    `}renderMark(e,r){return o`<i
      class="mark ${vl(e)}"
      style="top: ${an(r)}"
      title="${this.formats.dateTime(e.at)}&#10;${e.trigger}&#10;${e.verdict}"
    ></i>`}renderLegend(e){let r=new Set(this.marks.map(vl));this.columns.some(({unseen:n})=>n.length)&&r.add("unseen"),this.columns.some(({date:n})=>$l(n))&&r.add("weekend"),e&&r.add("undrawn");let i=Object.entries({fired:k.fired,stopped:k.byConditions,dropped:k.byMode,unseen:k.unseen,undrawn:k.undrawn,weekend:k.weekend});return o`<ul class="inline small secondary" aria-hidden="true">
      ${i.map(([n,a])=>r.has(n)?o`<li><i class="key ${n}"></i>${a}</li>`:p)}
    </ul>`}};rt.styles=[T,f`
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
    `],c([b({attribute:!1})],rt.prototype,"replay",2),c([b({attribute:!1})],rt.prototype,"columns",2),c([b({attribute:!1})],rt.prototype,"marks",2),rt=c([h("brain-timeline")],rt)});var wl,Be,kl=m(()=>{"use strict";w();_();Z();P();z();Ee();zi();U();fr();B();et();Ws();yl();xl();wl=20,Be=class extends A{constructor(){super(...arguments);this.offset=0}willUpdate(e){e.has("replay")&&this.narrow(void 0)}render(){let{replay:e,formats:r,only:i}=this,n=ul(e,this.days,r),a=ml(e).filter(({outcome:d})=>i===void 0||d===i),l=[k.window(r.dateTime(e.start),r.dateTime(e.end))];return sn(e,this.days)&&l.push(k.late),o`<div class="stack">
      <div>
        <p>${e.summary}</p>
        <p class="secondary small">${l.join(" ")}</p>
      </div>
      ${this.renderFigures()} ${e.notes.map(d=>o`<p class="secondary">${d}</p>`)}
      ${this.renderChips()}
      <brain-timeline
        .hass=${this.hass}
        .replay=${e}
        .columns=${n}
        .marks=${a}
      ></brain-timeline>
      ${js(e).map(({kind:d,shown:u,total:g})=>ue(k.cut(d,r.number(u),r.number(g))))}
      ${fl(e,r)} ${gl(e,r)}
      <div>
        ${a.length?L(k.eachTime,this.renderMarks(a)):p}
        ${L(k.byDay,bl(e,n,r))}
        ${fs(e.gaps,r)}
      </div>
    </div>`}renderFigures(){let{replay:e,formats:r}=this,i=r.number(e.count??0),n=e.conditions.reduce((l,{stopped:d})=>l+d,0),a=[[k.fired,e.upper_bound?k.atMost(i):i]];return e.conditions.length&&a.push([k.byConditions,r.number(n)]),e.dropped_count&&a.push([k.byMode,r.number(e.dropped_count)]),Te(a)}renderChips(){let{count:e,conditions:r,dropped_count:i}=this.replay,a=[["fired",k.firedColumn,e],...r.map(({index:l,stopped:d})=>[l,k.byCondition(l+1),d]),["dropped",k.byMode,i]].filter(([,,l])=>l).map(([l,d])=>({value:l,label:d}));return a.length<2?p:(a.unshift({value:void 0,label:$.all}),gt(k.show,a,this.only,l=>this.narrow(l)))}renderMarks(e){let{formats:r,offset:i}=this,n=a=>this.offset=a;return o`<ul aria-label=${k.eachTime}>
        ${e.slice(i,i+wl).map(({at:a,trigger:l,verdict:d})=>o`<li>
              <p>${d}</p>
              <p class="secondary small">
                ${r.day(r.place(a).date,"short")}, ${r.time(a,"2-digit")} ·
                ${l}
              </p>
            </li>`)}
      </ul>
      ${Ye({offset:i,size:wl,total:e.length,turn:n},r)}`}narrow(e){this.only=e,this.offset=0}};Be.styles=[T,ee,f`
      li {
        padding: 6px 0;
      }
      li + li {
        border-top: 1px solid var(--divider-color);
      }
      .count {
        width: 72px;
      }
    `],c([b({attribute:!1})],Be.prototype,"replay",2),c([b({attribute:!1})],Be.prototype,"days",2),c([S()],Be.prototype,"only",2),c([S()],Be.prototype,"offset",2),Be=c([h("brain-replay-result")],Be)});var Tl,Qd,Rl,Gs,Le,_l=m(()=>{"use strict";w();_();Z();P();z();Ee();_e();pe();B();et();cl();kl();Tl="/brain/replay",Qd=[1,7,14,30],Rl=["location-changed","popstate"],Gs="",Le=class extends A{constructor(){super(...arguments);this.pasting=!1;this.days=14;this.replay=new K(this,async(e,r)=>{let{request:i}=this;i&&r(await e.sendMessagePromise({type:"brain/replay",...i}))});this.followAddress=()=>{let e=new URLSearchParams(location.search).get("entity_id")||void 0;location.pathname.startsWith(Tl)&&e!==this.entityId&&this.ask({entityId:e,pasting:!1})}}get request(){let{days:e,entityId:r,yaml:i}=this;return this.pasting?i===void 0?void 0:{yaml:i,days:e}:r?{entity_id:r,days:e}:void 0}connectedCallback(){super.connectedCallback();for(let e of Rl)window.addEventListener(e,this.followAddress);this.followAddress()}disconnectedCallback(){super.disconnectedCallback();for(let e of Rl)window.removeEventListener(e,this.followAddress)}render(){let e=[{value:!1,label:k.own},{value:!0,label:k.paste}],r=Qd.map(i=>({value:i,label:k.days(i)}));return o`<div class="stack">
      <ha-card>
        <div class="body stack">
          <p class="secondary">${k.intro}</p>
          ${gt(k.source,e,this.pasting,i=>this.ask({pasting:i}))}
          ${this.pasting?this.renderPaste():this.renderPicker()}
          <p class="period secondary small" aria-hidden="true">${k.period}</p>
          <div class="inline spread">
            ${gt(k.period,r,this.days,i=>this.ask({days:i}))}
            ${this.pasting?x({label:k.run,look:"filled",busy:this.isRunning,press:()=>this.ask({yaml:Gs})}):p}
          </div>
        </div>
      </ha-card>
      <p class="unseen-text" role="status">
        ${this.isRunning?k.running:this.replay.data?.summary}
      </p>
      ${this.request?o`<ha-card>${this.renderAnswer()}</ha-card>`:p}
    </div>`}get isRunning(){return this.request!==void 0&&this.replay.state.is==="loading"}renderPicker(){return o`<brain-automation-picker
      .hass=${this.hass}
      value=${this.entityId??p}
      @brain-pick=${({detail:e})=>{history.replaceState(history.state,"",`${Tl}?entity_id=${e}`),this.ask({entityId:e})}}
    ></brain-automation-picker>`}renderPaste(){return o`<textarea
      dir="ltr"
      wrap="off"
      spellcheck="false"
      autocapitalize="off"
      autocomplete="off"
      aria-label=${k.yaml}
      placeholder=${k.example}
      .value=${Gs}
      @input=${e=>Gs=ge(e)}
      @keydown=${({key:e,ctrlKey:r,metaKey:i})=>{e==="Enter"&&(r||i)&&this.ask({yaml:Gs})}}
    ></textarea>`}renderAnswer(){let{state:e}=this.replay;if(e.is==="loading")return W(k.running);if(e.is==="failed"&&["refused","not_found"].includes(e.code))return o`<div class="body">${He(e.message)}</div>`;if(e.is!=="loaded")return he(e,()=>this.ask({}));let{hass:r,days:i}=this,{data:n}=e;if(!n.replayable)return W(k.refused,o`<p>${n.reason}</p>`,"mdi:help-circle-outline");let a=this.pasting?void 0:this.entityId,l=a&&r.states[a]?.attributes.id;return o`<section class="body" aria-labelledby="title">
      <header class="inline spread">
        <h3 id="title">${a?Ct(r,a):k.pasted}</h3>
        ${l?o`<a class="roomy" href="/config/automation/edit/${encodeURIComponent(l)}">${k.open}</a>`:p}
      </header>
      <brain-replay-result .hass=${r} .replay=${n} .days=${i}></brain-replay-result>
    </section>`}ask(e){Object.assign(this,e),this.replay.restart()}};Le.styles=[T,ee,f`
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
    `],c([S()],Le.prototype,"pasting",2),c([S()],Le.prototype,"entityId",2),c([S()],Le.prototype,"yaml",2),c([S()],Le.prototype,"days",2),Le=c([h("brain-replay-view")],Le)});function El({proposals:s}){return s.data?.questions.map(({id:t})=>t)??[]}var Ys,Sl=m(()=>{"use strict";w();rs();Co();ne();va();Re();Hi();gr();Ra();_s();Oa();ye();en();et();_l();Ys=[{path:"proposals",label:E.name,count:({proposals:{data:s}})=>s&&s.proposals.filter(({one_off:t})=>!t).length+s.questions.length,render:(s,{proposals:t})=>o`<brain-proposal-list
        .hass=${s}
        .board=${t.state}
        @brain-retry=${()=>t.refresh()}
      ></brain-proposal-list>`},{path:"findings",label:R.name,count:s=>{let{data:t}=s.findings,e=t?.guesses.filter(({id:r})=>!El(s).includes(r))??[];return t&&t.findings.length+e.length},render:(s,t)=>o`<brain-finding-list
        .hass=${s}
        .board=${t.findings.state}
        .omit=${El(t)}
        @brain-retry=${()=>t.findings.refresh()}
      ></brain-finding-list>`},{path:"insights",label:Y.name,render:s=>o`<brain-insights-view .hass=${s}></brain-insights-view>`},{path:"replay",label:k.name,render:s=>o`<brain-replay-view .hass=${s}></brain-replay-view>`},{path:"activity",label:G.name,render:s=>o`<brain-activity-view .hass=${s}></brain-activity-view>`},{path:"memory",label:re.name,render:s=>o`<brain-memory-view .hass=${s}></brain-memory-view>`},{path:"diagnostics",label:y.name,render:s=>o`<brain-diagnostics-view .hass=${s}></brain-diagnostics-view>`}]});var Mt,Al=m(()=>{"use strict";w();_();mt();ce();vt();P();z();di();pe();B();fi();Ii();_o();Sl();Mt=class extends A{constructor(){super(...arguments);this.narrow=!1;this.boards={proposals:new K(this,We),findings:new K(this,Nt)}}get tab(){let e=this.route?.path.split("/")[1];return Ys.find(r=>r.path===e)??Ys[0]}render(){let{hass:e,tab:r,boards:i}=this,n=Ys.map(({path:l,label:d,count:u})=>({path:l,label:d,count:u?.(i)})),a=this.narrow||e.dockedSidebar==="always_hidden";return o`
      <header>
        <div class="toolbar">
          ${a&&!e.kioskMode?dt("mdi:menu",Ge.menu,()=>q(this,"hass-toggle-menu")):p}
          <h1>${Ge.name}</h1>
          <a
            class="button icon"
            href=${Lr}
            aria-label=${Ge.settings}
            title=${Ge.settings}
            ><ha-icon icon="mdi:cog-outline"></ha-icon
          ></a>
        </div>
        <brain-tab-bar .links=${n} .current=${r.path}></brain-tab-bar>
      </header>
      <main tabindex="-1" aria-label=${r.label} @brain-toast=${this.focusToast}>
        <div class="stack">
          <h2 class="unseen-text">${r.label}</h2>
          ${Nr(e)} ${r.render(e,i)}
        </div>
        <brain-toaster .hass=${e}></brain-toaster>
      </main>
    `}updated(e){let r=e.get("route");r&&r.path!==this.route?.path&&(this.scrollTop=0)}focusToast(){this.renderRoot.querySelector("brain-toaster")?.focusNewest()}};Mt.styles=[T,f`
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
    `],c([b({type:Boolean})],Mt.prototype,"narrow",2),c([b({attribute:!1})],Mt.prototype,"route",2),Mt=c([h("brain-panel")],Mt)});var Pl,Cl,Jd,Ml,Ks,Ol=m(()=>{"use strict";w();_();oi();gi();yi();$i();pe();vt();ye();en();Pl="brain-proposals-card",Cl=Yr({max_proposals:Gr(Tr.limit),compact:bi(Tr.compact)}),Jd=9,Ml=5,Ks=class extends ze{constructor(){super();this.board=new K(this,We);this.form=Cl;this.topic=jt;new Vr(this,()=>this.board.data?.questions.map(({id:e})=>e)??[])}static getConfigForm(){return Cl}static getStubConfig(){return{title:E.name}}rowsSize({proposals:e,one_offs:r,questions:i}){let{compact:n,max_proposals:a}=this.config,l=e.filter(({one_off:g})=>!g),d=l.slice(0,a).length+i.length,u=e.length-l.length+r.length;return d*(n?Ml:Jd)+u*Ml}hasNothingToSay(e){let r=e.one_offs.filter(({status:i,overdue:n})=>i!=="armed"||n);return super.hasNothingToSay({...e,one_offs:r})}renderList(){return o`<brain-proposal-list
      embedded
      .hass=${this.hass}
      .board=${this.board.state}
      .compact=${this.config.compact??!1}
      .limit=${this.config.max_proposals}
    ></brain-proposal-list>`}};Ks=c([h(Pl)],Ks);Br({type:Pl,name:Tr.name,description:Tr.description})});var Xd={};var Hl=m(()=>{"use strict";wo();Al();Ol()});customElements.whenDefined("home-assistant").then(async()=>{customElements.get("brain-panel")||await Promise.resolve().then(()=>(Hl(),Xd))});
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
