var Tl=Object.defineProperty;var _l=Object.getOwnPropertyDescriptor;var m=(s,t,e)=>()=>{if(e)throw e[0];try{return s&&(t=s(s=0)),t}catch(r){throw e=[r],r}};var c=(s,t,e,r)=>{for(var i=r>1?void 0:r?_l(t,e):t,n=s.length-1,a;n>=0;n--)(a=s[n])&&(i=(r?a(t,e,i):a(i))||i);return r&&i&&Tl(t,e,i),i};var xr,wr,Ns,Ji,Qt,en,f,tn,Ls,qs=m(()=>{xr=globalThis,wr=xr.ShadowRoot&&(xr.ShadyCSS===void 0||xr.ShadyCSS.nativeShadow)&&"adoptedStyleSheets"in Document.prototype&&"replace"in CSSStyleSheet.prototype,Ns=Symbol(),Ji=new WeakMap,Qt=class{constructor(t,e,r){if(this._$cssResult$=!0,r!==Ns)throw Error("CSSResult is not constructable. Use `unsafeCSS` or `css` instead.");this.cssText=t,this.t=e}get styleSheet(){let t=this.o,e=this.t;if(wr&&t===void 0){let r=e!==void 0&&e.length===1;r&&(t=Ji.get(e)),t===void 0&&((this.o=t=new CSSStyleSheet).replaceSync(this.cssText),r&&Ji.set(e,t))}return t}toString(){return this.cssText}},en=s=>new Qt(typeof s=="string"?s:s+"",void 0,Ns),f=(s,...t)=>{let e=s.length===1?s[0]:t.reduce((r,i,n)=>r+(a=>{if(a._$cssResult$===!0)return a.cssText;if(typeof a=="number")return a;throw Error("Value passed to 'css' function must be a 'css' function result: "+a+". Use 'unsafeCSS' to pass non-literal values, but take care to ensure page security.")})(i)+s[n+1],s[0]);return new Qt(e,s,Ns)},tn=(s,t)=>{if(wr)s.adoptedStyleSheets=t.map(e=>e instanceof CSSStyleSheet?e:e.styleSheet);else for(let e of t){let r=document.createElement("style"),i=xr.litNonce;i!==void 0&&r.setAttribute("nonce",i),r.textContent=e.cssText,s.appendChild(r)}},Ls=wr?s=>s:s=>s instanceof CSSStyleSheet?(t=>{let e="";for(let r of t.cssRules)e+=r.cssText;return en(e)})(s):s});var Rl,El,Sl,Al,Cl,Ml,kr,rn,Pl,Ol,Xt,Jt,Tr,sn,Re,er=m(()=>{qs();qs();({is:Rl,defineProperty:El,getOwnPropertyDescriptor:Sl,getOwnPropertyNames:Al,getOwnPropertySymbols:Cl,getPrototypeOf:Ml}=Object),kr=globalThis,rn=kr.trustedTypes,Pl=rn?rn.emptyScript:"",Ol=kr.reactiveElementPolyfillSupport,Xt=(s,t)=>s,Jt={toAttribute(s,t){switch(t){case Boolean:s=s?Pl:null;break;case Object:case Array:s=s==null?s:JSON.stringify(s)}return s},fromAttribute(s,t){let e=s;switch(t){case Boolean:e=s!==null;break;case Number:e=s===null?null:Number(s);break;case Object:case Array:try{e=JSON.parse(s)}catch{e=null}}return e}},Tr=(s,t)=>!Rl(s,t),sn={attribute:!0,type:String,converter:Jt,reflect:!1,useDefault:!1,hasChanged:Tr};Symbol.metadata??=Symbol("metadata"),kr.litPropertyMetadata??=new WeakMap;Re=class extends HTMLElement{static addInitializer(t){this._$Ei(),(this.l??=[]).push(t)}static get observedAttributes(){return this.finalize(),this._$Eh&&[...this._$Eh.keys()]}static createProperty(t,e=sn){if(e.state&&(e.attribute=!1),this._$Ei(),this.prototype.hasOwnProperty(t)&&((e=Object.create(e)).wrapped=!0),this.elementProperties.set(t,e),!e.noAccessor){let r=Symbol(),i=this.getPropertyDescriptor(t,r,e);i!==void 0&&El(this.prototype,t,i)}}static getPropertyDescriptor(t,e,r){let{get:i,set:n}=Sl(this.prototype,t)??{get(){return this[e]},set(a){this[e]=a}};return{get:i,set(a){let l=i?.call(this);n?.call(this,a),this.requestUpdate(t,l,r)},configurable:!0,enumerable:!0}}static getPropertyOptions(t){return this.elementProperties.get(t)??sn}static _$Ei(){if(this.hasOwnProperty(Xt("elementProperties")))return;let t=Ml(this);t.finalize(),t.l!==void 0&&(this.l=[...t.l]),this.elementProperties=new Map(t.elementProperties)}static finalize(){if(this.hasOwnProperty(Xt("finalized")))return;if(this.finalized=!0,this._$Ei(),this.hasOwnProperty(Xt("properties"))){let e=this.properties,r=[...Al(e),...Cl(e)];for(let i of r)this.createProperty(i,e[i])}let t=this[Symbol.metadata];if(t!==null){let e=litPropertyMetadata.get(t);if(e!==void 0)for(let[r,i]of e)this.elementProperties.set(r,i)}this._$Eh=new Map;for(let[e,r]of this.elementProperties){let i=this._$Eu(e,r);i!==void 0&&this._$Eh.set(i,e)}this.elementStyles=this.finalizeStyles(this.styles)}static finalizeStyles(t){let e=[];if(Array.isArray(t)){let r=new Set(t.flat(1/0).reverse());for(let i of r)e.unshift(Ls(i))}else t!==void 0&&e.push(Ls(t));return e}static _$Eu(t,e){let r=e.attribute;return r===!1?void 0:typeof r=="string"?r:typeof t=="string"?t.toLowerCase():void 0}constructor(){super(),this._$Ep=void 0,this.isUpdatePending=!1,this.hasUpdated=!1,this._$Em=null,this._$Ev()}_$Ev(){this._$ES=new Promise(t=>this.enableUpdating=t),this._$AL=new Map,this._$E_(),this.requestUpdate(),this.constructor.l?.forEach(t=>t(this))}addController(t){(this._$EO??=new Set).add(t),this.renderRoot!==void 0&&this.isConnected&&t.hostConnected?.()}removeController(t){this._$EO?.delete(t)}_$E_(){let t=new Map,e=this.constructor.elementProperties;for(let r of e.keys())this.hasOwnProperty(r)&&(t.set(r,this[r]),delete this[r]);t.size>0&&(this._$Ep=t)}createRenderRoot(){let t=this.shadowRoot??this.attachShadow(this.constructor.shadowRootOptions);return tn(t,this.constructor.elementStyles),t}connectedCallback(){this.renderRoot??=this.createRenderRoot(),this.enableUpdating(!0),this._$EO?.forEach(t=>t.hostConnected?.())}enableUpdating(t){}disconnectedCallback(){this._$EO?.forEach(t=>t.hostDisconnected?.())}attributeChangedCallback(t,e,r){this._$AK(t,r)}_$ET(t,e){let r=this.constructor.elementProperties.get(t),i=this.constructor._$Eu(t,r);if(i!==void 0&&r.reflect===!0){let n=(r.converter?.toAttribute!==void 0?r.converter:Jt).toAttribute(e,r.type);this._$Em=t,n==null?this.removeAttribute(i):this.setAttribute(i,n),this._$Em=null}}_$AK(t,e){let r=this.constructor,i=r._$Eh.get(t);if(i!==void 0&&this._$Em!==i){let n=r.getPropertyOptions(i),a=typeof n.converter=="function"?{fromAttribute:n.converter}:n.converter?.fromAttribute!==void 0?n.converter:Jt;this._$Em=i;let l=a.fromAttribute(e,n.type);this[i]=l??this._$Ej?.get(i)??l,this._$Em=null}}requestUpdate(t,e,r,i=!1,n){if(t!==void 0){let a=this.constructor;if(i===!1&&(n=this[t]),r??=a.getPropertyOptions(t),!((r.hasChanged??Tr)(n,e)||r.useDefault&&r.reflect&&n===this._$Ej?.get(t)&&!this.hasAttribute(a._$Eu(t,r))))return;this.C(t,e,r)}this.isUpdatePending===!1&&(this._$ES=this._$EP())}C(t,e,{useDefault:r,reflect:i,wrapped:n},a){r&&!(this._$Ej??=new Map).has(t)&&(this._$Ej.set(t,a??e??this[t]),n!==!0||a!==void 0)||(this._$AL.has(t)||(this.hasUpdated||r||(e=void 0),this._$AL.set(t,e)),i===!0&&this._$Em!==t&&(this._$Eq??=new Set).add(t))}async _$EP(){this.isUpdatePending=!0;try{await this._$ES}catch(e){Promise.reject(e)}let t=this.scheduleUpdate();return t!=null&&await t,!this.isUpdatePending}scheduleUpdate(){return this.performUpdate()}performUpdate(){if(!this.isUpdatePending)return;if(!this.hasUpdated){if(this.renderRoot??=this.createRenderRoot(),this._$Ep){for(let[i,n]of this._$Ep)this[i]=n;this._$Ep=void 0}let r=this.constructor.elementProperties;if(r.size>0)for(let[i,n]of r){let{wrapped:a}=n,l=this[i];a!==!0||this._$AL.has(i)||l===void 0||this.C(i,void 0,n,l)}}let t=!1,e=this._$AL;try{t=this.shouldUpdate(e),t?(this.willUpdate(e),this._$EO?.forEach(r=>r.hostUpdate?.()),this.update(e)):this._$EM()}catch(r){throw t=!1,this._$EM(),r}t&&this._$AE(e)}willUpdate(t){}_$AE(t){this._$EO?.forEach(e=>e.hostUpdated?.()),this.hasUpdated||(this.hasUpdated=!0,this.firstUpdated(t)),this.updated(t)}_$EM(){this._$AL=new Map,this.isUpdatePending=!1}get updateComplete(){return this.getUpdateComplete()}getUpdateComplete(){return this._$ES}shouldUpdate(t){return!0}update(t){this._$Eq&&=this._$Eq.forEach(e=>this._$ET(e,this[e])),this._$EM()}updated(t){}firstUpdated(t){}};Re.elementStyles=[],Re.shadowRootOptions={mode:"open"},Re[Xt("elementProperties")]=new Map,Re[Xt("finalized")]=new Map,Ol?.({ReactiveElement:Re}),(kr.reactiveElementVersions??=[]).push("2.1.2")});function fn(s,t){if(!Gs(s)||!s.hasOwnProperty("raw"))throw Error("invalid template strings array");return on!==void 0?on.createHTML(t):t}function it(s,t,e=s,r){if(t===le)return t;let i=r!==void 0?e._$Co?.[r]:e._$Cl,n=sr(t)?void 0:t._$litDirective$;return i?.constructor!==n&&(i?._$AO?.(!1),n===void 0?i=void 0:(i=new n(s),i._$AT(s,e,r)),r!==void 0?(e._$Co??=[])[r]=i:e._$Cl=i),i!==void 0&&(t=it(s,i._$AS(s,t.values),i,r)),t}var zs,nn,_r,on,js,Ee,Ws,Hl,st,rr,sr,Gs,mn,Fs,tr,an,ln,tt,dn,pn,un,Ys,o,Se,hn,le,p,cn,rt,gn,ir,Rr,Rt,nt,Er,Sr,Ar,Cr,bn,Il,yn,Ae=m(()=>{zs=globalThis,nn=s=>s,_r=zs.trustedTypes,on=_r?_r.createPolicy("lit-html",{createHTML:s=>s}):void 0,js="$lit$",Ee=`lit$${Math.random().toFixed(9).slice(2)}$`,Ws="?"+Ee,Hl=`<${Ws}>`,st=document,rr=()=>st.createComment(""),sr=s=>s===null||typeof s!="object"&&typeof s!="function",Gs=Array.isArray,mn=s=>Gs(s)||typeof s?.[Symbol.iterator]=="function",Fs=`[ 	
\f\r]`,tr=/<(?:(!--|\/[^a-zA-Z])|(\/?[a-zA-Z][^>\s]*)|(\/?$))/g,an=/-->/g,ln=/>/g,tt=RegExp(`>|${Fs}(?:([^\\s"'>=/]+)(${Fs}*=${Fs}*(?:[^ 	
\f\r"'\`<>=]|("|')|))|$)`,"g"),dn=/'/g,pn=/"/g,un=/^(?:script|style|textarea|title)$/i,Ys=s=>(t,...e)=>({_$litType$:s,strings:t,values:e}),o=Ys(1),Se=Ys(2),hn=Ys(3),le=Symbol.for("lit-noChange"),p=Symbol.for("lit-nothing"),cn=new WeakMap,rt=st.createTreeWalker(st,129);gn=(s,t)=>{let e=s.length-1,r=[],i,n=t===2?"<svg>":t===3?"<math>":"",a=tr;for(let l=0;l<e;l++){let d=s[l],u,b,v=-1,T=0;for(;T<d.length&&(a.lastIndex=T,b=a.exec(d),b!==null);)T=a.lastIndex,a===tr?b[1]==="!--"?a=an:b[1]!==void 0?a=ln:b[2]!==void 0?(un.test(b[2])&&(i=RegExp("</"+b[2],"g")),a=tt):b[3]!==void 0&&(a=tt):a===tt?b[0]===">"?(a=i??tr,v=-1):b[1]===void 0?v=-2:(v=a.lastIndex-b[2].length,u=b[1],a=b[3]===void 0?tt:b[3]==='"'?pn:dn):a===pn||a===dn?a=tt:a===an||a===ln?a=tr:(a=tt,i=void 0);let M=a===tt&&s[l+1].startsWith("/>")?" ":"";n+=a===tr?d+Hl:v>=0?(r.push(u),d.slice(0,v)+js+d.slice(v)+Ee+M):d+Ee+(v===-2?l:M)}return[fn(s,n+(s[e]||"<?>")+(t===2?"</svg>":t===3?"</math>":"")),r]},ir=class s{constructor({strings:t,_$litType$:e},r){let i;this.parts=[];let n=0,a=0,l=t.length-1,d=this.parts,[u,b]=gn(t,e);if(this.el=s.createElement(u,r),rt.currentNode=this.el.content,e===2||e===3){let v=this.el.content.firstChild;v.replaceWith(...v.childNodes)}for(;(i=rt.nextNode())!==null&&d.length<l;){if(i.nodeType===1){if(i.hasAttributes())for(let v of i.getAttributeNames())if(v.endsWith(js)){let T=b[a++],M=i.getAttribute(v).split(Ee),P=/([.?@])?(.*)/.exec(T);d.push({type:1,index:n,name:P[2],strings:M,ctor:P[1]==="."?Er:P[1]==="?"?Sr:P[1]==="@"?Ar:nt}),i.removeAttribute(v)}else v.startsWith(Ee)&&(d.push({type:6,index:n}),i.removeAttribute(v));if(un.test(i.tagName)){let v=i.textContent.split(Ee),T=v.length-1;if(T>0){i.textContent=_r?_r.emptyScript:"";for(let M=0;M<T;M++)i.append(v[M],rr()),rt.nextNode(),d.push({type:2,index:++n});i.append(v[T],rr())}}}else if(i.nodeType===8)if(i.data===Ws)d.push({type:2,index:n});else{let v=-1;for(;(v=i.data.indexOf(Ee,v+1))!==-1;)d.push({type:7,index:n}),v+=Ee.length-1}n++}}static createElement(t,e){let r=st.createElement("template");return r.innerHTML=t,r}};Rr=class{constructor(t,e){this._$AV=[],this._$AN=void 0,this._$AD=t,this._$AM=e}get parentNode(){return this._$AM.parentNode}get _$AU(){return this._$AM._$AU}u(t){let{el:{content:e},parts:r}=this._$AD,i=(t?.creationScope??st).importNode(e,!0);rt.currentNode=i;let n=rt.nextNode(),a=0,l=0,d=r[0];for(;d!==void 0;){if(a===d.index){let u;d.type===2?u=new Rt(n,n.nextSibling,this,t):d.type===1?u=new d.ctor(n,d.name,d.strings,this,t):d.type===6&&(u=new Cr(n,this,t)),this._$AV.push(u),d=r[++l]}a!==d?.index&&(n=rt.nextNode(),a++)}return rt.currentNode=st,i}p(t){let e=0;for(let r of this._$AV)r!==void 0&&(r.strings!==void 0?(r._$AI(t,r,e),e+=r.strings.length-2):r._$AI(t[e])),e++}},Rt=class s{get _$AU(){return this._$AM?._$AU??this._$Cv}constructor(t,e,r,i){this.type=2,this._$AH=p,this._$AN=void 0,this._$AA=t,this._$AB=e,this._$AM=r,this.options=i,this._$Cv=i?.isConnected??!0}get parentNode(){let t=this._$AA.parentNode,e=this._$AM;return e!==void 0&&t?.nodeType===11&&(t=e.parentNode),t}get startNode(){return this._$AA}get endNode(){return this._$AB}_$AI(t,e=this){t=it(this,t,e),sr(t)?t===p||t==null||t===""?(this._$AH!==p&&this._$AR(),this._$AH=p):t!==this._$AH&&t!==le&&this._(t):t._$litType$!==void 0?this.$(t):t.nodeType!==void 0?this.T(t):mn(t)?this.k(t):this._(t)}O(t){return this._$AA.parentNode.insertBefore(t,this._$AB)}T(t){this._$AH!==t&&(this._$AR(),this._$AH=this.O(t))}_(t){this._$AH!==p&&sr(this._$AH)?this._$AA.nextSibling.data=t:this.T(st.createTextNode(t)),this._$AH=t}$(t){let{values:e,_$litType$:r}=t,i=typeof r=="number"?this._$AC(t):(r.el===void 0&&(r.el=ir.createElement(fn(r.h,r.h[0]),this.options)),r);if(this._$AH?._$AD===i)this._$AH.p(e);else{let n=new Rr(i,this),a=n.u(this.options);n.p(e),this.T(a),this._$AH=n}}_$AC(t){let e=cn.get(t.strings);return e===void 0&&cn.set(t.strings,e=new ir(t)),e}k(t){Gs(this._$AH)||(this._$AH=[],this._$AR());let e=this._$AH,r,i=0;for(let n of t)i===e.length?e.push(r=new s(this.O(rr()),this.O(rr()),this,this.options)):r=e[i],r._$AI(n),i++;i<e.length&&(this._$AR(r&&r._$AB.nextSibling,i),e.length=i)}_$AR(t=this._$AA.nextSibling,e){for(this._$AP?.(!1,!0,e);t!==this._$AB;){let r=nn(t).nextSibling;nn(t).remove(),t=r}}setConnected(t){this._$AM===void 0&&(this._$Cv=t,this._$AP?.(t))}},nt=class{get tagName(){return this.element.tagName}get _$AU(){return this._$AM._$AU}constructor(t,e,r,i,n){this.type=1,this._$AH=p,this._$AN=void 0,this.element=t,this.name=e,this._$AM=i,this.options=n,r.length>2||r[0]!==""||r[1]!==""?(this._$AH=Array(r.length-1).fill(new String),this.strings=r):this._$AH=p}_$AI(t,e=this,r,i){let n=this.strings,a=!1;if(n===void 0)t=it(this,t,e,0),a=!sr(t)||t!==this._$AH&&t!==le,a&&(this._$AH=t);else{let l=t,d,u;for(t=n[0],d=0;d<n.length-1;d++)u=it(this,l[r+d],e,d),u===le&&(u=this._$AH[d]),a||=!sr(u)||u!==this._$AH[d],u===p?t=p:t!==p&&(t+=(u??"")+n[d+1]),this._$AH[d]=u}a&&!i&&this.j(t)}j(t){t===p?this.element.removeAttribute(this.name):this.element.setAttribute(this.name,t??"")}},Er=class extends nt{constructor(){super(...arguments),this.type=3}j(t){this.element[this.name]=t===p?void 0:t}},Sr=class extends nt{constructor(){super(...arguments),this.type=4}j(t){this.element.toggleAttribute(this.name,!!t&&t!==p)}},Ar=class extends nt{constructor(t,e,r,i,n){super(t,e,r,i,n),this.type=5}_$AI(t,e=this){if((t=it(this,t,e,0)??p)===le)return;let r=this._$AH,i=t===p&&r!==p||t.capture!==r.capture||t.once!==r.once||t.passive!==r.passive,n=t!==p&&(r===p||i);i&&this.element.removeEventListener(this.name,this,r),n&&this.element.addEventListener(this.name,this,t),this._$AH=t}handleEvent(t){typeof this._$AH=="function"?this._$AH.call(this.options?.host??this.element,t):this._$AH.handleEvent(t)}},Cr=class{constructor(t,e,r){this.element=t,this.type=6,this._$AN=void 0,this._$AM=e,this.options=r}get _$AU(){return this._$AM._$AU}_$AI(t){it(this,t)}},bn={M:js,P:Ee,A:Ws,C:1,L:gn,R:Rr,D:mn,V:it,I:Rt,H:nt,N:Sr,U:Ar,B:Er,F:Cr},Il=zs.litHtmlPolyfillSupport;Il?.(ir,Rt),(zs.litHtmlVersions??=[]).push("3.3.3");yn=(s,t,e)=>{let r=e?.renderBefore??t,i=r._$litPart$;if(i===void 0){let n=e?.renderBefore??null;r._$litPart$=i=new Rt(t.insertBefore(rr(),n),n,void 0,e??{})}return i._$AI(s),i}});var Ks,X,Dl,vn=m(()=>{er();er();Ae();Ae();Ks=globalThis,X=class extends Re{constructor(){super(...arguments),this.renderOptions={host:this},this._$Do=void 0}createRenderRoot(){let t=super.createRenderRoot();return this.renderOptions.renderBefore??=t.firstChild,t}update(t){let e=this.render();this.hasUpdated||(this.renderOptions.isConnected=this.isConnected),super.update(t),this._$Do=yn(e,this.renderRoot,this.renderOptions)}connectedCallback(){super.connectedCallback(),this._$Do?.setConnected(!0)}disconnectedCallback(){super.disconnectedCallback(),this._$Do?.setConnected(!1)}render(){return le}};X._$litElement$=!0,X.finalized=!0,Ks.litElementHydrateSupport?.({LitElement:X});Dl=Ks.litElementPolyfillSupport;Dl?.({LitElement:X});(Ks.litElementVersions??=[]).push("4.2.2")});var $n=m(()=>{});var w=m(()=>{er();Ae();vn();$n()});var h,xn=m(()=>{h=s=>(t,e)=>{e!==void 0?e.addInitializer(()=>{customElements.define(s,t)}):customElements.define(s,t)}});function y(s){return(t,e)=>typeof e=="object"?Bl(s,t,e):((r,i,n)=>{let a=i.hasOwnProperty(n);return i.constructor.createProperty(n,r),a?Object.getOwnPropertyDescriptor(i,n):void 0})(s,t,e)}var Ul,Bl,Zs=m(()=>{er();Ul={attribute:!0,type:String,converter:Jt,reflect:!1,hasChanged:Tr},Bl=(s=Ul,t,e)=>{let{kind:r,metadata:i}=e,n=globalThis.litPropertyMetadata.get(i);if(n===void 0&&globalThis.litPropertyMetadata.set(i,n=new Map),r==="setter"&&((s=Object.create(s)).wrapped=!0),n.set(e.name,s),r==="accessor"){let{name:a}=e;return{set(l){let d=t.get.call(this);t.set.call(this,l),this.requestUpdate(a,d,s,!0,l)},init(l){return l!==void 0&&this.C(a,void 0,s,l),l}}}if(r==="setter"){let{name:a}=e;return function(l){let d=this[a];t.call(this,l),this.requestUpdate(a,d,s,!0,l)}}throw Error("Unsupported decorator location: "+r)}});function A(s){return y({...s,state:!0,attribute:!1})}var wn=m(()=>{Zs();});var kn=m(()=>{});var ot,Et=m(()=>{ot=(s,t,e)=>(e.configurable=!0,e.enumerable=!0,Reflect.decorate&&typeof t!="object"&&Object.defineProperty(s,t,e),e)});function Mr(s,t){return(e,r,i)=>{let n=a=>a.renderRoot?.querySelector(s)??null;if(t){let{get:a,set:l}=typeof r=="object"?e:i??(()=>{let d=Symbol();return{get(){return this[d]},set(u){this[d]=u}}})();return ot(e,r,{get(){let d=a.call(this);return d===void 0&&(d=n(this),(d!==null||this.hasUpdated)&&l.call(this,d)),d}})}return ot(e,r,{get(){return n(this)}})}}var Tn=m(()=>{Et();});var _n=m(()=>{Et();});var Rn=m(()=>{Et();});var En=m(()=>{Et();});var Sn=m(()=>{Et();});var E=m(()=>{xn();Zs();wn();kn();Tn();_n();Rn();En();Sn()});function Pr(s){(window.customCards??=[]).push({...s,preview:!0})}var Vs=m(()=>{"use strict"});function An(s,t){return Nl.some(e=>s?.[e]!==t?.[e])}function N(s,t,e){s.dispatchEvent(new CustomEvent(t,{detail:e,bubbles:!0,composed:!0}))}var Or,Nl,ce=m(()=>{"use strict";Or="/config/integrations/integration/brain",Nl=["connection","config","locale","user","panels","dockedSidebar","kioskMode"]});function Q(s,t,e=`${t}s`){return`${s} ${s===1?t:e}`}var $,Ce,B=m(()=>{"use strict";$={loading:"Loading\u2026",waiting:"Waiting for brAIn",waitingDetail:"This fills in by itself once brAIn is running. If it does not, check brAIn under Settings, Devices & services.",adminOnly:"Only administrators can see this",adminOnlyDetail:"brAIn shows who does what at home, and can change automations.",failed:"brAIn could not load this",retry:"Try again",noAnswer:"Home Assistant did not answer. Check the connection, then try again.",copy:"Copy",copied:"Copied",copyByHand:"Selected. Copy it with your keyboard or menu.",dismiss:"Dismiss",undo:"Undo",earlier:s=>`${s} earlier`,cancel:"Cancel",starting:"Waiting for Home Assistant to start",reading:"Reading your history",unloaded:"brAIn is not running",unloadedDetail:"Check brAIn under Settings, Devices & services.",lookAgain:"Look again",lastLooked:s=>`Last looked ${s}`,more:s=>`${s} more in brAIn`,ago:s=>`${s} ago`,justNow:"just now",updated:"brAIn has been updated.",reload:"Reload the page",gaps:s=>`Times brAIn could not see (${s})`,gap:(s,t)=>`${s} to ${t}`,tokens:s=>`${s} tokens`,all:"All",pages:"Pages",newer:"Newer",older:"Older",range:(s,t,e)=>`${s} to ${t} of ${e}`},Ce={title:"Title",hideWhenEmpty:"Hide when there is nothing to answer",unknown:(s,t)=>`Unknown option "${s}". The options are: ${t.join(", ")}.`,bad:(s,t)=>`The option "${s}" must be ${t}.`,text:"text",flag:"true or false",count:"a whole number, 1 or more",oneOf:s=>`one of ${s.join(", ")}`}});function Mn(s){let t=Date.now()-Date.parse(s),e=Fl.find(([,r])=>t>=r);return e?$.ago(Q(Math.floor(t/e[1]),e[0])):$.justNow}function nr(s,t){return new Date(Date.parse(s)+t*Be).toISOString().slice(0,10)}function Xs(s,t){let e=JSON.stringify([s,t]),r=Cn.get(e)??new Intl.DateTimeFormat(s,t);return Cn.set(e,r),r}var Ll,Qs,ql,Be,Fl,Cn,Hr,St=m(()=>{"use strict";B();Ll={hour:"numeric"},Qs={day:"numeric",month:"short"},ql={year:"numeric",month:"2-digit",day:"2-digit",hour:"2-digit",minute:"2-digit",hourCycle:"h23"},Be=864e5,Fl=[["day",Be],["hour",36e5],["minute",6e4]];Cn=new Map,Hr=class{constructor(t){this.hass=t}number(t){return t.toLocaleString(this.hass.locale.language)}percent(t){return t.toLocaleString(this.hass.locale.language,{style:"percent"})}time(t,e){return this.format(new Date(t),{...this.clockStyle,second:e})}dateTime(t){return this.format(new Date(t),{...Qs,...this.clockStyle})}day(t,e){return this.format(new Date(`${t}T00:00Z`),{...Qs,weekday:e,timeZone:"UTC"})}date(t){return this.format(new Date(`${t}T00:00Z`),{...Qs,year:"numeric",timeZone:"UTC"})}clock(t,e=0){let r=new Date(Date.parse(`2000-01-01T${t}Z`)+e*6e4);return this.format(r,{...this.clockStyle,timeZone:"UTC"})}place(t){let e=Xs("en",{...ql,timeZone:this.hass.config.time_zone}),{year:r,month:i,day:n,hour:a,minute:l}=Object.fromEntries(e.formatToParts(new Date(t)).map(({type:d,value:u})=>[d,u]));return{date:`${r}-${i}-${n}`,minute:Number(a)*60+Number(l)}}get clockStyle(){let{language:t,time_format:e}=this.hass.locale,r=Xs(e==="system"?void 0:t,Ll);return e==="12"||e!=="24"&&r.resolvedOptions().hour12?{hour:"numeric",minute:"2-digit",hourCycle:"h12"}:{hour:"2-digit",minute:"2-digit",hourCycle:"h23"}}format(t,e){let{locale:r,config:i}=this.hass;return Xs(r.language,{timeZone:i.time_zone,...e}).format(t)}}});var C,F=m(()=>{"use strict";w();E();ce();St();C=class extends X{get formats(){return new Hr(this.hass)}shouldUpdate(){return this.hass!==void 0}async focusOn(t){await this.updateComplete,this.renderRoot.querySelector(t)?.focus()}};c([y({attribute:!1,hasChanged:An})],C.prototype,"hass",2)});function x({label:s,press:t,look:e,name:r,id:i,busy:n,disabled:a}){let l=!n&&!a;return o`<button
    type="button"
    id=${i??p}
    class="button ${e??"plain"}"
    aria-label=${r??p}
    aria-disabled=${!l}
    @click=${()=>l&&t()}
  >
    ${n?o`<span class="spinner"></span>`:p}${s}
  </button>`}function at(s,t,e,r=!1){return o`<button
    type="button"
    class="button icon"
    aria-label=${t}
    aria-disabled=${r}
    @click=${()=>r||e()}
  >
    <ha-icon .icon=${s}></ha-icon>
  </button>`}function I(s,t){return o`<span class="pill ${t??""}">${s}</span>`}function q(s,t,e=!1){return o`<details ?open=${e}>
    <summary><ha-icon icon="mdi:chevron-right"></ha-icon>${s}</summary>
    ${t}
  </details>`}function xe(s){return o`<dl class="figures">
    ${s.map(([t,e])=>o`<div>
          <dt class="secondary small">${t}</dt>
          <dd>${e}</dd>
        </div>`)}
  </dl>`}function Ir(s,t){let e=Math.round(Math.min(Math.max(t,0),1)*100);return o`<div class="progress" role="progressbar" aria-label=${s} aria-valuenow=${e}>
    <div style="width: ${e}%"></div>
  </div>`}var Pn,O=m(()=>{"use strict";w();Pn=f`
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
`});function Dr(s){let t=s.panels.brain?.config?._panel_custom?.module_url;return!t||import.meta.url.endsWith(t)?p:o`<div class="alert" role="status">
    <ha-icon icon="mdi:update"></ha-icon><span>${$.updated}</span>
    ${x({label:$.reload,press:()=>location.reload()})}
  </div>`}var Js=m(()=>{"use strict";w();O();B()});var zl,_,U=m(()=>{"use strict";w();O();zl=f`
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
`,_=[zl,Pn]});var ye,At,Ne,Ur=m(()=>{ye={ATTRIBUTE:1,CHILD:2,PROPERTY:3,BOOLEAN_ATTRIBUTE:4,EVENT:5,ELEMENT:6},At=s=>(...t)=>({_$litDirective$:s,values:t}),Ne=class{constructor(t){}get _$AU(){return this._$AM._$AU}_$AT(t,e,r){this._$Ct=t,this._$AM=e,this._$Ci=r}_$AS(t,e){return this.update(t,e)}update(t,e){return this.render(...e)}}});var jl,On,In,Hn,Ct,Le,Wl,Br,Dn,Nr,ei=m(()=>{Ae();({I:jl}=bn),On=s=>s,In=s=>s.strings===void 0,Hn=()=>document.createComment(""),Ct=(s,t,e)=>{let r=s._$AA.parentNode,i=t===void 0?s._$AB:t._$AA;if(e===void 0){let n=r.insertBefore(Hn(),i),a=r.insertBefore(Hn(),i);e=new jl(n,a,s,s.options)}else{let n=e._$AB.nextSibling,a=e._$AM,l=a!==s;if(l){let d;e._$AQ?.(s),e._$AM=s,e._$AP!==void 0&&(d=s._$AU)!==a._$AU&&e._$AP(d)}if(n!==i||l){let d=e._$AA;for(;d!==n;){let u=On(d).nextSibling;On(r).insertBefore(d,i),d=u}}}return e},Le=(s,t,e=s)=>(s._$AI(t,e),s),Wl={},Br=(s,t=Wl)=>s._$AH=t,Dn=s=>s._$AH,Nr=s=>{s._$AR(),s._$AA.remove()}});var Un,re,Bn=m(()=>{Ae();Ur();ei();Un=(s,t,e)=>{let r=new Map;for(let i=t;i<=e;i++)r.set(s[i],i);return r},re=At(class extends Ne{constructor(s){if(super(s),s.type!==ye.CHILD)throw Error("repeat() can only be used in text expressions")}dt(s,t,e){let r;e===void 0?e=t:t!==void 0&&(r=t);let i=[],n=[],a=0;for(let l of s)i[a]=r?r(l,a):a,n[a]=e(l,a),a++;return{values:n,keys:i}}render(s,t,e){return this.dt(s,t,e).values}update(s,[t,e,r]){let i=Dn(s),{values:n,keys:a}=this.dt(t,e,r);if(!Array.isArray(i))return this.ut=a,n;let l=this.ut??=[],d=[],u,b,v=0,T=i.length-1,M=0,P=n.length-1;for(;v<=T&&M<=P;)if(i[v]===null)v++;else if(i[T]===null)T--;else if(l[v]===a[M])d[M]=Le(i[v],n[M]),v++,M++;else if(l[T]===a[P])d[P]=Le(i[T],n[P]),T--,P--;else if(l[v]===a[P])d[P]=Le(i[v],n[P]),Ct(s,d[P+1],i[v]),v++,P--;else if(l[T]===a[M])d[M]=Le(i[T],n[M]),Ct(s,i[v],i[T]),T--,M++;else if(u===void 0&&(u=Un(a,M,P),b=Un(l,v,T)),u.has(l[v]))if(u.has(l[T])){let Z=b.get(a[M]),_e=Z!==void 0?i[Z]:null;if(_e===null){let V=Ct(s,i[v]);Le(V,n[M]),d[M]=V}else d[M]=Le(_e,n[M]),Ct(s,i[v],_e),i[Z]=null;M++}else Nr(i[T]),T--;else Nr(i[v]),v++;for(;M<=P;){let Z=Ct(s,d[P+1]);Le(Z,n[M]),d[M++]=Z}for(;v<=T;){let Z=i[v++];Z!==null&&Nr(Z)}return this.ut=a,Br(s,d),le}})});var lt=m(()=>{Bn()});function Lr(s){let{code:t,message:e}=s??{};return typeof t=="string"&&typeof e=="string"?{code:t,message:e}:{code:"connection_lost",message:$.noAnswer}}var ti=m(()=>{"use strict";B()});function ue(s,t="mdi:information-outline"){return o`<div class="alert"><ha-icon .icon=${t}></ha-icon><span>${s}</span></div>`}function Me(s){return o`<div class="alert error" role="alert">
    <ha-icon icon="mdi:alert-circle-outline"></ha-icon><span>${s}</span>
  </div>`}var L,K=m(()=>{"use strict";w();ti();L=class{constructor(t){this.host=t}async run(t,e){if(!this.running){this.running=t,this.failure=void 0,this.host.requestUpdate();try{await e()}catch(r){this.failure={...Lr(r),of:t}}finally{this.running=void 0,this.host.requestUpdate()}}}renderFailure(){return this.failure?Me(this.failure.message):p}}});var be,Mt=m(()=>{"use strict";be=class{constructor(t,e,r){this.host=t;this.rowSelector=e;this.fallback=r;t.addController(this)}hostUpdate(){let t=this.host.shadowRoot?.activeElement;this.held=t?{element:t,place:this.rows.findIndex(e=>e.contains(t))}:void 0}hostUpdated(){if(!this.held||this.host.shadowRoot?.activeElement)return;let{element:t,place:e}=this.held,{rows:r}=this;((t.isConnected?t:r[Math.min(Math.max(e,0),r.length-1)])??this.fallback())?.focus({preventScroll:!0})}get rows(){return[...this.host.renderRoot.querySelectorAll(this.rowSelector)]}}});function si(s){or=s;for(let t of ri)t.requestUpdate()}function se(s){si([...or.filter(t=>t.undo),s]),window.setTimeout(()=>ii(s),s.undo?3e5:1e4)}function ii(s){si(or.filter(t=>t!==s))}function Pt(s,t,e){si(or.filter(({undo:r})=>r?.id!==s)),se({text:t,topic:e})}var or,ri,qe,fe=m(()=>{"use strict";or=[],ri=new Set;qe=class{constructor(t){this.host=t;t.addController(this)}about(t){return or.filter(e=>!t||e.topic===t)}hostConnected(){ri.add(this.host),this.host.requestUpdate()}hostDisconnected(){ri.delete(this.host)}}});var dt,ni=m(()=>{"use strict";w();E();lt();K();O();F();Mt();B();U();fe();dt=class extends C{constructor(){super();this.unfolded=!1;this.toasts=new qe(this);this.action=new L(this);new be(this,".toast",()=>this.closest("[tabindex]"))}focusNewest(){return this.focusOn(".toast:last-of-type")}willUpdate(){this.toasts.about(this.topic).length<2&&(this.unfolded=!1)}render(){let e=this.toasts.about(this.topic),r=this.unfolded?[]:e.filter(({undo:i})=>i).slice(0,-1);return o`<div role="status" aria-atomic="false" class=${this.unfolded?"unfolded":""}>
      ${re(e.filter(i=>!r.includes(i)),i=>i,i=>this.renderToast(i,i.undo?r.length:0))}
    </div>`}renderToast(e,r){let{text:i,undo:n,link:a}=e,{failure:l}=this.action;return o`<div class="toast inline" tabindex="-1" role="group" aria-label=${i}>
      <p>${i}</p>
      <div class="buttons">
        ${n?this.renderUndo(n,e.topic):p}
        ${a?o`<a class="button plain" href=${a.href}>${a.label}</a>`:p}
        ${r?x({label:$.earlier(r),press:()=>this.unfolded=!0}):p}
        ${at("mdi:close",$.dismiss,()=>this.dismiss(e))}
      </div>
      ${l&&l.of===n?.id?this.action.renderFailure():p}
    </div>`}renderUndo({id:e,run:r},i){return x({label:$.undo,busy:this.action.running===e,press:()=>this.action.run(e,async()=>Pt(e,await r(this.hass),i))})}dismiss(e){(e.undo&&!this.unfolded?this.toasts.about(this.topic).filter(({undo:i})=>i):[e]).forEach(ii)}};dt.styles=[_,f`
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
    `],c([y()],dt.prototype,"topic",2),c([A()],dt.prototype,"unfolded",2),dt=c([h("brain-toaster")],dt)});var Nn,Fe,oi=m(()=>{"use strict";w();E();ce();F();Js();U();ni();fe();Nn=2,Fe=class extends C{constructor(){super(...arguments);this.preview=!1;this.config={};this.connectedWhileHidden=!0;this.toasts=new qe(this)}setConfig(e){this.form.assertConfig(e),this.config=e}getCardSize(){let{data:e}=this.board;return Nn+Math.max(e?this.rowsSize(e):0,Nn)}getGridOptions(){return{columns:12,min_columns:9,rows:"auto"}}hasNothingToSay(e){return e.status.phase!=="unloaded"&&!this.rowsSize(e)}render(){let{title:e}=this.config;return o`<ha-card
      tabindex="-1"
      @brain-toast=${this.focusToast}
      @brain-retry=${()=>this.board.refresh()}
    >
      ${e?o`<h2>${e}</h2>`:p} ${Dr(this.hass)} ${this.renderList()}
      <brain-toaster .hass=${this.hass} .topic=${this.topic}></brain-toaster>
    </ha-card>`}updated(){let e=!!this.config.hide_when_empty&&!this.preview&&this.isEmpty;e!==this.hidden&&(this.hidden=e,N(this,"card-visibility-changed",{value:!e}))}get isEmpty(){let{state:e,data:r}=this.board;return(r?this.hasNothingToSay(r):!["failed","waiting"].includes(e.is))&&!this.toasts.about(this.topic).length}async focusToast(){await this.updateComplete,await this.renderRoot.querySelector("brain-toaster")?.focusNewest()}static{this.styles=[_,f`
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
    `]}};c([y({type:Boolean})],Fe.prototype,"preview",2),c([A()],Fe.prototype,"config",2)});function ai(s){return{label:s,expected:Ce.flag,accepts:t=>typeof t=="boolean",selector:{boolean:{}}}}function qr(s){return{label:s,expected:Ce.count,accepts:t=>Number.isInteger(t)&&Number(t)>=1,selector:{number:{min:1,mode:"box"}}}}function Ln(s,t){let e=Object.entries(t).map(([r,i])=>({value:r,label:i}));return{label:s,expected:Ce.oneOf(Object.keys(t)),accepts:r=>typeof r=="string"&&Object.hasOwn(t,r),selector:{select:{mode:"dropdown",options:e}}}}function Fr(s){let t=new Map(Object.entries({title:Gl,...s,hide_when_empty:ai(Ce.hideWhenEmpty)}));return{schema:[...t].map(([e,{selector:r}])=>({name:e,selector:r})),computeLabel:({name:e})=>t.get(e)?.label,assertConfig:e=>{for(let[r,i]of Object.entries(e)){if(Yl.includes(r)||i===void 0)continue;let n=t.get(r);if(!n)throw new Error(Ce.unknown(r,[...t.keys()]));if(!n.accepts(i))throw new Error(Ce.bad(r,n.expected))}}}}var Gl,Yl,li=m(()=>{"use strict";B();Gl={label:Ce.title,expected:Ce.text,accepts:s=>typeof s=="string",selector:{text:{}}},Yl=["type","grid_options","layout_options","view_layout","visibility","disabled","card_mod","uix"]});var zr,di,jr,Wr,pi=m(()=>{"use strict";zr=new Map,di=new Set,jr=class{constructor(t,e){this.host=t;this.ids=e;this.size=new ResizeObserver(()=>this.hostUpdated());t.addController(this)}hostConnected(){this.size.observe(this.host)}hostUpdated(){let t=this.host.offsetWidth?this.ids():[];if(String(t)!==String(zr.get(this.host)??[])){t.length?zr.set(this.host,t):zr.delete(this.host);for(let e of di)e.requestUpdate()}}hostDisconnected(){this.size.disconnect(),this.hostUpdated()}},Wr=class{constructor(t){this.host=t;t.addController(this)}get ids(){return[...zr.values()].flat()}hostConnected(){di.add(this.host),this.host.requestUpdate()}hostDisconnected(){di.delete(this.host)}}});function Ot(s){return(t,e)=>t.subscribeMessage(e,{type:s},{resubscribe:!1})}function Ht(s){return async(t,e)=>e(await t.sendMessagePromise({type:s}))}function qn(s,t,e){new Y(s,r=>t(r,e))}var Kl,Zl,Vl,Y,de=m(()=>{"use strict";ti();Kl=["unknown_command","not_loaded","connection_lost"],Zl=500,Vl=5e3,Y=class{constructor(t,e){this.host=t;this.source=e;this.state={is:"loading"};this.attempt=0;this.forget=()=>{this.unsubscribe=void 0};this.reconnected=()=>{this.forget(),this.refresh()};t.addController(this)}get data(){return this.state.is==="loaded"?this.state.data:void 0}hostConnected(){this.host.requestUpdate()}hostUpdate(){let{hass:t,isConnected:e}=this.host;t?.user&&!t.user.is_admin?this.state={is:"forbidden"}:t?.user&&e&&t.connection!==this.connection&&(this.hostDisconnected(),this.connection=t.connection,this.connection.addEventListener("ready",this.reconnected),this.connection.addEventListener("disconnected",this.forget),this.refresh())}hostDisconnected(){this.stop(),this.connection?.removeEventListener("ready",this.reconnected),this.connection?.removeEventListener("disconnected",this.forget),this.connection=void 0}restart(){return this.show({is:"loading"}),this.refresh()}async refresh(t=Zl){if(this.stop(),!this.connection)return;let e=this.attempt;try{let r=await this.source(this.connection,i=>{e===this.attempt&&this.show({is:"loaded",data:i})});e===this.attempt?this.unsubscribe=r??void 0:await r?.()}catch(r){e===this.attempt&&this.fail(r,t)}}fail(t,e){let{code:r,message:i}=Lr(t);if(Kl.includes(r)){let n=Math.min(e*2,Vl);this.timer=window.setTimeout(()=>{this.refresh(n)},e),this.show({is:"waiting"})}else this.show(r==="unauthorized"?{is:"forbidden"}:{is:"failed",code:r,message:i})}show(t){this.state=t,this.host.requestUpdate()}stop(){this.attempt+=1,window.clearTimeout(this.timer),this.unsubscribe?.().catch(()=>{}),this.forget()}}});function Gr(s,t="info"){return s.filter(({severity:e})=>Fn.indexOf(e)>=Fn.indexOf(t))}function zn(s,t,e,r){return s.connection.sendMessagePromise({type:"brain/findings/end",finding_id:t,ending:e,note:r})}function jn(s,t){return s.connection.sendMessagePromise({type:"brain/findings/undo",ending_id:t})}function ci(s,t,e){return s.connection.sendMessagePromise({type:"brain/findings/snooze",finding_id:t,hours:e})}function Yr(s,t){return ci(s,t,0)}function Wn(s,t,e){return s.connection.sendMessagePromise({type:"brain/guesses/answer",guess_id:t,answer:e})}var ar,Fn,It,pt=m(()=>{"use strict";de();ar="findings",Fn=["info","warning","serious","critical"],It=Ot("brain/findings/subscribe")});var R,lr,Pe=m(()=>{"use strict";B();R={name:"Findings",severities:{info:"Info",warning:"Warning",serious:"Serious",critical:"Critical"},firstSeen:s=>`first seen ${s}`,fromAnalyst:"from the analyst",open:"Show me",named:(s,t)=>`${s}: ${t}`,members:s=>`What this covers (${s})`,membersUnlisted:s=>`And ${s} more.`,membersHelp:s=>`Your answer settles ${s===1?"this one":`these ${s}`}. Any that come later are still reported.`,fixed:"I've fixed it",wrong:"Wrong",note:{label:"Why is it wrong? (optional)",example:"It is meant to be that way",help:"brAIn will not report this again.",confirm:"Mark as wrong"},back:s=>`Back on the list: ${s}`,snooze:"Snooze",snoozeFor:"Snooze for",spans:{day:"A day",week:"A week",month:"A month"},snoozedFor:(s,t)=>`Snoozed for ${s.toLowerCase()}: ${t}`,snoozed:s=>`Snoozed (${s})`,until:s=>`until ${s}`,bringBack:"Bring back",guess:s=>`brAIn is not sure \xB7 open until ${s}`,yes:"Yes",no:"No",guessAnswered:"Your answer is in brAIn's memory.",waitingCount:s=>`${Q(s,"finding")} waiting for your answer`,unchecked:"The house has not been checked yet",allBlind:"No check could look",clear:s=>`${Q(s,"check")} ran and found nothing`,clearBut:s=>`${Q(s,"check")} ran and found nothing more`,clearDetail:"What you have already answered is left out.",onlySnoozed:s=>`${Q(s,"finding is","findings are")} snoozed.`,onlyLesser:s=>`Nothing at the level \u201C${s}\u201D or above`,blind:s=>`${Q(s,"check")} could not look`,scorecard:"How each check has done",scorecardHelp:"A check that is often wrong in your house can be turned off in brAIn's options.",columns:{check:"Check",open:"Open",fixed:"Fixed",wrong:"Wrong"}},lr={name:"brAIn findings",description:"What brAIn has found broken in your house, to fix, dismiss or snooze.",floor:"Lowest severity to show",limit:"Most findings to show"}});function Gn(s){return s.connection.sendMessagePromise({type:"brain/run_checks"})}var Yn=m(()=>{"use strict"});function j(s,t=p,e){return o`<brain-notice .heading=${s} .icon=${e}>${t}</brain-notice>`}function Dt(){return j($.unloaded,o`<p>${$.unloadedDetail}</p>`,"mdi:power-plug-off")}function he(s,t){switch(s.is){case"loading":return j($.loading);case"waiting":return j($.waiting,o`<p>${$.waitingDetail}</p>`);case"forbidden":return j($.adminOnly,o`<p>${$.adminOnlyDetail}</p>`,"mdi:lock-outline");case"failed":return j($.failed,o`<p>${s.message}</p>
          ${x({label:$.retry,look:"tonal",press:t})}`,"mdi:alert-circle-outline")}}var ct,we=m(()=>{"use strict";w();E();O();B();U();ct=class extends X{constructor(){super(...arguments);this.heading=""}render(){return o`
      <div class="picture">
        ${this.icon?o`<ha-icon .icon=${this.icon}></ha-icon>`:o`<i class="spinner"></i>`}
      </div>
      <div role="status"><h3>${this.heading}</h3></div>
      <slot class="secondary"></slot>
    `}};ct.styles=[_,f`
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
    `],c([y()],ct.prototype,"icon",2),c([y()],ct.prototype,"heading",2),ct=c([h("brain-notice")],ct)});var ve,mi=m(()=>{"use strict";w();E();ce();K();Yn();O();F();Mt();B();we();U();fe();ve=class extends C{constructor(e){super();this.embedded=!1;this.action=new L(this);new be(this,e,()=>this.renderRoot.querySelector(".list"))}render(){let{board:e}=this;return o`<div
      class="list ${this.embedded?"embedded":"stack"}"
      tabindex="-1"
      role="group"
      aria-label=${this.name}
    >
      ${e.is==="loaded"?this.renderBoard(e.data):this.frame(he(e,()=>N(this,"brain-retry")))}
    </div>`}frame(e){return this.embedded?o`<div class="ruled">${e}</div>`:o`<ha-card>${e}</ha-card>`}renderFooter(e,r,i,n){let a=e.phase==="ready"||r||this.action.running;return o`<footer class="stack">
      ${this.action.renderFailure()}
      ${i>r?o`<a class="more" href="/brain/${this.topic}">${$.more(i-r)}</a>`:p}
      ${n} ${a?this.renderLookAgain(e):p}
    </footer>`}answered({detail:e}){se({...e,topic:this.topic})}renderLookAgain({last_pass:e,phase:r}){let i=e?$.lastLooked(this.formats.dateTime(e)):p;return o`<div class="inline spread">
      <span class="secondary small">${r==="ready"?i:$[r]}</span>
      ${x({label:$.lookAgain,busy:this.action.running!==void 0,press:()=>this.action.run("look",()=>Gn(this.hass))})}
    </div>`}static{this.styles=[_,f`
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
    `]}};c([y({attribute:!1})],ve.prototype,"board",2),c([y({type:Boolean})],ve.prototype,"embedded",2),c([y({attribute:!1})],ve.prototype,"limit",2)});var pe,Ut=m(()=>{"use strict";w();K();F();Mt();U();pe=class extends C{constructor(){super();this.action=new L(this);new be(this,"h3",()=>null)}focus(e){let r=()=>this.renderRoot.querySelector("h3")?.focus(e);this.hasUpdated?r():this.updateComplete.then(r)}answered(e){this.dispatchEvent(new CustomEvent("brain-answered",{detail:e}))}static{this.styles=[_,f`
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
    `]}}});var dr,ui=m(()=>{"use strict";w();E();O();Ut();pt();Pe();dr=class extends pe{render(){let{formats:t,guess:e}=this,[r,...i]=e.question.split("? ");return o`<article class="stack" aria-labelledby="title">
      <header>
        <ha-icon icon="mdi:help"></ha-icon>
        <div>
          <h3 id="title" tabindex="-1">${r}${i.length?"?":""}</h3>
          <p class="secondary small">
            ${R.guess(t.day(t.place(e.lapses).date))}
          </p>
        </div>
      </header>
      ${i.length?o`<p>${i.join("? ")}</p>`:p}
      ${this.action.renderFailure()}
      <div class="inline">
        ${this.renderAnswer(R.yes,!0)} ${this.renderAnswer(R.no,!1)}
      </div>
    </article>`}renderAnswer(t,e){let{running:r}=this.action;return x({label:t,look:"tonal",busy:r===t,disabled:r!==void 0,press:()=>this.action.run(t,async()=>{await Wn(this.hass,this.guess.id,e),this.answered({text:R.guessAnswered})})})}};c([y({attribute:!1})],dr.prototype,"guess",2),dr=c([h("brain-guess")],dr)});function Zn(s,t){let[e,r]=[Math.min(...s),Math.max(...s)],i=e===r?1:0,n=Math.max((r-e+2*i)/Xl,Jl),a=10**Math.floor(Math.log10(n)),l=a*([1,2,5].find(v=>v*a>=n)??10),[d,u]=[Math.floor((e-i)/l),Math.ceil((r+i)/l)],b=Array.from({length:u-d+1},(v,T)=>{let M=(d+T)*l;return{at:M,label:t.number(M)}});return{from:d*l,to:u*l,ticks:b}}function Vn(s,t,e){let r=Math.min(...s),i=Math.max(...s,r+5*pr),n=(i-r)/t,a=Ql.find(b=>b>=n)??Math.ceil(n/Be)*Be,l=b=>{let{date:v,minute:T}=e.place(b);return Date.parse(v)+T*pr-Math.floor(b/pr)*pr},d=[],u=Kn+Math.ceil((r+l(r)-Kn)/a)*a;for(let b=u;b<=i+l(i);b+=a){let v=b-l(b-l(r)),T=new Date(b).toISOString(),[M,P]=[T.slice(0,10),T.slice(11,16)];v+l(v)!==b||d.push({at:v,label:P==="00:00"?e.day(M):e.clock(P)})}return{from:r,to:i,ticks:d}}var pr,Ql,Kn,Xl,Jl,Qn=m(()=>{"use strict";St();pr=6e4,Ql=[...[5,10,15,30,60,120,180,360,720].map(s=>s*pr),...[1,2,4,7,14,21,28].map(s=>s*Be)],Kn=Date.parse("1970-01-05"),Xl=4,Jl=.001});function Kr(s,t){return t?o`<brain-chart .hass=${s} .chart=${t}></brain-chart>`:p}function Jn({from:s,to:t},e,r){return i=>Math.round((e+(i-s)/(t-s)*(r-e))*10)/10}function rd({points:s},t){return s.map(([e,r],i)=>r===null?"":typeof s[i-1]?.[1]=="number"?`L${t(e,r)}`:`M${t(e,r)}h0`).join("")}function sd(s,t){let e=s.map(([i,,n])=>t(i,n)),r=s.map(([i,n])=>t(i,n)).reverse();return`M${[...e,...r].join("L")}Z`}function eo(s,t,e){return`M${s-3},${t}h6l-3,5ZM${s},${t}V${e}`}function gi(s,t,e){return e?o`<li>
    <svg width="22" height="12"><path class=${s} d=${t} /></svg>${e}
  </li>`:p}var bi,hi,fi,ed,Xn,td,mt,yi=m(()=>{"use strict";w();E();F();U();Qn();bi=160,hi=24,fi=bi-22,ed=6,Xn=7,td=62;mt=class extends C{constructor(){super(...arguments);this.width=0;this.observer=new ResizeObserver(()=>this.width=this.clientWidth)}connectedCallback(){super.connectedCallback(),this.observer.observe(this)}disconnectedCallback(){super.disconnectedCallback(),this.observer.disconnect()}render(){let{description:e,lines:r,band:i,band_label:n,moment:a,moment_label:l}=this.chart,d=[...r.flatMap(({points:u})=>u.flatMap(([,b])=>b??[])),...i.flatMap(([,u,b])=>[u,b])];return d.length?o`<svg class="plot small" role="img" aria-label=${e} height=${bi}>
        ${this.width?this.renderPlot(d):p}
      </svg>
      <ul class="inline secondary small" aria-hidden="true">
        ${r.map(({role:u,label:b})=>gi(u,"M1,6H21",b))}
        ${i.length?gi("band","M0,0H22V12H0Z",n):p}
        ${a?gi("moment",eo(11,0,12),l):p}
      </ul>`:o`<p class="secondary small">${e}</p>`}renderPlot(e){let{formats:r,width:i}=this,{unit:n,lines:a,band:l,moment:d}=this.chart,u=Zn(e,r),b=Math.max(...u.ticks.map(({label:V})=>V.length))*Xn+8,v=i-ed,T=[...a.flatMap(({points:V})=>V),...l].map(([V])=>V),M=Vn([...T,...d?[d]:[]].map(Date.parse),Math.max((v-b)/td,2),r),[P,Z]=[Jn(M,b,v),Jn(u,fi,hi)],_e=(V,_t)=>`${P(Date.parse(V))},${Z(_t)}`;return Se`<text y="12">${n}</text>
      ${u.ticks.map(({at:V,label:_t})=>Se`<path class="grid" d="M${b},${Z(V)}H${v}" />
          <text x=${b-6} y=${Z(V)+4} text-anchor="end">${_t}</text>`)}
      ${M.ticks.map(({at:V,label:_t})=>{let Xi=_t.length*Xn/2,kl=Math.min(Math.max(P(V),Xi),i-Xi);return Se`<path class="grid" d="M${P(V)},${hi}V${fi+4}" />
          <text x=${kl} y=${bi-5} text-anchor="middle">${_t}</text>`})}
      ${l.length?Se`<path class="band" d=${sd(l,_e)} />`:p}
      ${d?Se`<path class="moment" d=${eo(P(Date.parse(d)),hi-8,fi)} />`:p}
      ${a.map(V=>Se`<path class=${V.role} d=${rd(V,_e)} />`).reverse()}`}};mt.styles=[_,f`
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
    `],c([y({attribute:!1})],mt.prototype,"chart",2),c([A()],mt.prototype,"width",2),mt=c([h("brain-chart")],mt)});function ut(s,t,e,r){return o`<div class="inline" role="group" aria-label=${s}>
    ${t.map(({value:i,label:n,count:a})=>o`<button
          type="button"
          class="chip"
          aria-pressed=${i===e}
          @click=${()=>r(i)}
        >
          ${i===e?o`<ha-icon icon="mdi:check"></ha-icon>`:p} ${n}
          ${a===void 0?p:o`<b>${a}</b>`}
        </button>`)}
  </div>`}function ge(s){return s.target.value}var J,ke=m(()=>{"use strict";w();J=f`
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
`});var Zr,ze,Vr=m(()=>{"use strict";w();E();ce();O();ke();B();U();Zr=500,ze=class extends X{constructor(){super(...arguments);this.busy=!1;this.note=""}render(){return o`
      <label for="note">${this.wording.label}</label>
      <input
        id="note"
        autocomplete="off"
        aria-describedby="help"
        maxlength=${Zr}
        placeholder=${this.wording.example}
        @input=${e=>this.note=e.target.value}
        @keydown=${this.onKey}
      />
      <p id="help" class="inline spread secondary small">
        <span>${this.wording.help}</span><span>${this.note.length}/${Zr}</span>
      </p>
      <div class="inline">
        ${x({label:this.wording.confirm,look:"filled",busy:this.busy,press:()=>this.confirm()})}
        ${x({label:$.cancel,press:()=>N(this,"brain-cancel")})}
      </div>
    `}firstUpdated(){this.renderRoot.querySelector("input")?.focus(),this.scrollIntoView({block:"nearest"})}onKey(e){e.isComposing||(e.key==="Enter"&&this.confirm(),e.key==="Escape"&&N(this,"brain-cancel"))}confirm(){N(this,"brain-confirm",this.note.trim())}};ze.styles=[_,J,f`
      label {
        font-weight: 500;
      }
      input {
        margin: 4px 0;
      }
      #help {
        margin-bottom: 12px;
      }
    `],c([y({attribute:!1})],ze.prototype,"wording",2),c([y({type:Boolean})],ze.prototype,"busy",2),c([A()],ze.prototype,"note",2),ze=c([h("brain-note-form")],ze)});function vi(s){return s&&/^\/[\w-]/.test(s)?s:void 0}function to(s,{members:t,count:e}){if(!t.length)return p;let r=e-t.length,i=R.members(e);return o`${q(i,o`<ul class="members stack" tabindex="0" aria-label=${i}>
        ${t.map(n=>id(s,n))}
        ${r?o`<li class="secondary">${R.membersUnlisted(r)}</li>`:p}
      </ul>`)}
    <p class="secondary small">${R.membersHelp(e)}</p>`}function id(s,{title:t,detail:e,link:r,chart:i}){let n=vi(r);return o`<li>
    <p>${n?o`<a href=${n}>${t}</a>`:t}</p>
    <p class="secondary">${e}</p>
    ${Kr(s,i)}
  </li>`}var ro=m(()=>{"use strict";w();yi();O();Pe()});function so(s,t){return{id:s,run:async e=>R.back((await t(e,s)).title)}}var nd,od,ad,ht,io=m(()=>{"use strict";w();E();yi();ce();O();St();B();Vr();Ut();pt();Pe();ro();nd={info:"mdi:information-outline",warning:"mdi:alert-outline",serious:"mdi:alert-circle-outline",critical:"mdi:alert-octagon"},od=[[R.spans.day,24],[R.spans.week,168],[R.spans.month,720]],ad=6e4,ht=class extends pe{connectedCallback(){super.connectedCallback(),this.clock=window.setInterval(()=>this.requestUpdate(),ad)}disconnectedCallback(){super.disconnectedCallback(),window.clearInterval(this.clock)}render(){let{severity:t,title:e,detail:r,chart:i,first_seen:n}=this.finding;return o`<article class="stack ${t}" aria-labelledby="title">
      <header>
        <ha-icon .icon=${nd[t]}></ha-icon>
        <div>
          <h3 id="title" tabindex="-1">${e}</h3>
          <p class="secondary small">
            <b>${R.severities[t]}</b> ·
            ${this.finding.run_id?`${R.fromAnalyst} \xB7`:p}
            <time datetime=${n} title=${this.formats.dateTime(n)}
              >${R.firstSeen(Mn(n))}</time
            >
          </p>
        </div>
      </header>
      <p>${r} ${this.renderLink()}</p>
      ${Kr(this.hass,i)}
      <div class="covers">${to(this.hass,this.finding)}</div>
      ${this.action.renderFailure()} ${this.renderStep()}
    </article>`}renderLink(){let{link:t,title:e,subjects:[r,...i]}=this.finding,n=vi(t),a=R.named(R.open,e);return n?o`<a class="link roomy" href=${n} aria-label=${a}>${R.open}</a>`:!r||i.length||!Object.hasOwn(this.hass.states,r)?p:o`<button type="button" class="link roomy" aria-label=${a} @click=${()=>N(this,"hass-more-info",{entityId:r})}>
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
        ${od.map(([e,r])=>x({label:e,look:"tonal",busy:t===e,press:()=>this.snooze(e,r)}))}
        ${x({label:$.cancel,press:()=>this.cancel()})}
      </div>
    </div>`}askHowLong(){this.asking="snooze",this.focusOn("#how-long + div button")}cancel(){let t=this.asking;this.asking=void 0,this.focusOn(`#${t}`)}end(t,e=""){return this.action.run(t,async()=>{let{ending_id:r,summary:i}=await zn(this.hass,this.finding.id,t,e);this.answered({text:i,undo:so(r,jn)})})}snooze(t,e){return this.action.run(t,async()=>{let{id:r,title:i}=await ci(this.hass,this.finding.id,e);this.answered({text:R.snoozedFor(t,i),undo:so(r,Yr)})})}};ht.styles=[pe.styles,f`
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
    `],c([y({attribute:!1})],ht.prototype,"finding",2),c([A()],ht.prototype,"asking",2),ht=c([h("brain-finding")],ht)});function $i(s,t,e,r){return o`<table aria-label=${s}>
    <thead class="small">
      <tr>
        <th scope="col">${R.columns.check}</th>
        ${no.map(i=>o`<th scope="col" class="count">${R.columns[i]}</th>`)}
      </tr>
    </thead>
    <tbody>
      ${t.map(i=>o`<tr>
            <th scope="row">${r(i)}</th>
            ${no.map(n=>o`<td class="count ${i[n]?"":"secondary"}">
                  ${e.number(i[n])}
                </td>`)}
          </tr>`)}
    </tbody>
  </table>`}function oo(s,t){return s.length?q(R.scorecard,o`<div class="scorecard stack">
      ${$i(R.scorecard,s,t,({label:e})=>e)}
      <p class="secondary">${R.scorecardHelp}</p>
    </div>`):p}var no,xi=m(()=>{"use strict";w();O();Pe();no=["open","fixed","wrong"]});function Qr(s,t){let e=new Map;for(let r of s)e.set(t(r),[...e.get(t(r))??[],r]);return[...e]}var wi=m(()=>{"use strict"});function ao({findings:s,snoozed:t,scorecard:e,status:r},i="info"){let{phase:n,ran:a,blind:l}=r;if(n==="unloaded")return Dt();if(n!=="ready")return j(R.unchecked,o`<p>${$[n]}</p>`);if(!a)return j(l.length?R.allBlind:R.unchecked,p,"mdi:eye-off-outline");if(s.length)return j(R.onlyLesser(R.severities[i]),p,"mdi:filter-outline");if(t.length)return j(R.clearBut(a),o`<p>${R.onlySnoozed(t.length)}</p>`,"mdi:sleep");let d=e?.some(({fixed:u,wrong:b})=>u||b);return j(R.clear(a),d?o`<p>${R.clearDetail}</p>`:p,"mdi:check-circle-outline")}function lo({blind:s},t){if(!s.length)return p;let e=Qr(s,({reason:r})=>r).map(([r,i])=>o`<li>
        <p class="secondary small">${i.map(({label:n})=>n).join(" \xB7 ")}</p>
        <p>${r}</p>
      </li>`);return q(R.blind(s.length),o`<ul class="stack">
      ${e}
    </ul>`,t)}var po=m(()=>{"use strict";w();O();wi();B();we();Pe()});var ft,ki=m(()=>{"use strict";w();E();lt();K();mi();O();fe();pt();ui();Pe();io();xi();po();ft=class extends ve{constructor(){super("brain-guess, brain-finding");this.omit=[];this.name=R.name;this.topic=ar;this.waking=new L(this)}renderBoard(e){let{hass:r}=this,{findings:i,status:n}=e,a=e.guesses.filter(({id:u})=>!this.omit.includes(u)),l=Gr(i,this.floor).slice(0,this.limit),d=[this.renderSnoozed(e.snoozed),lo(n,!l.length),this.embedded?p:oo(e.scorecard??[],this.formats)];return o`
      <p class="unseen-text" role="status">
        ${i.length?R.waitingCount(i.length):""}
      </p>
      ${re(a,({id:u})=>u,u=>this.frame(o`<brain-guess
              .hass=${r}
              .guess=${u}
              @brain-answered=${this.answered}
            ></brain-guess>`))}
      ${re(l,({id:u})=>u,u=>this.frame(o`<brain-finding
              .hass=${r}
              .finding=${u}
              @brain-answered=${this.answered}
            ></brain-finding>`))}
      ${l.length?p:this.frame(ao(e,this.floor))}
      ${this.renderFooter(n,l.length,i.length,d)}
    `}renderSnoozed(e){if(!e.length)return p;let r=re(e,({id:i})=>i,({id:i,title:n,severity:a,snoozed_until:l})=>o`<li class="snoozed">
          <div>
            <p>${n}</p>
            <p class="secondary small">
              ${R.severities[a]} ·
              ${l&&R.until(this.formats.dateTime(l))}
            </p>
          </div>
          ${x({label:R.bringBack,name:R.named(R.bringBack,n),busy:this.waking.running===i,press:()=>this.wake(i,n)})}
        </li>`);return q(R.snoozed(e.length),o`${this.waking.renderFailure()}
        <ul class="stack">
          ${r}
        </ul>`)}async wake(e,r){await this.waking.run(e,async()=>{await Yr(this.hass,e),Pt(e,R.back(r),ar)})}};ft.styles=[ve.styles,f`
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
    `],c([y({attribute:!1})],ft.prototype,"floor",2),c([y({attribute:!1})],ft.prototype,"omit",2),ft=c([h("brain-finding-list")],ft)});var mo,co,ld,dd,Xr,uo=m(()=>{"use strict";w();E();Vs();oi();li();pi();de();pt();Pe();ki();mo="brain-findings-card",co=Fr({min_severity:Ln(lr.floor,R.severities),max_findings:qr(lr.limit)}),ld=4,dd=3,Xr=class extends Fe{constructor(){super(...arguments);this.board=new Y(this,It);this.form=co;this.topic=ar;this.elsewhere=new Wr(this)}static getConfigForm(){return co}static getStubConfig(){return{title:R.name}}rowsSize({findings:e,guesses:r}){let{min_severity:i,max_findings:n}=this.config,a=r.filter(({id:l})=>!this.elsewhere.ids.includes(l));return Gr(e,i).slice(0,n).length*ld+a.length*dd}hasNothingToSay(e){let{ran:r,blind:i}=e.status;return super.hasNothingToSay(e)&&(r>0||!i.length)}renderList(){return o`<brain-finding-list
      embedded
      .hass=${this.hass}
      .board=${this.board.state}
      .floor=${this.config.min_severity}
      .omit=${this.elsewhere.ids}
      .limit=${this.config.max_findings}
    ></brain-finding-list>`}};Xr=c([h(mo)],Xr);Pr({type:mo,name:lr.name,description:lr.description})});function ho(s,t){return s.connection.sendMessagePromise({type:"brain/proposals/trial",proposal_id:t})}function fo(s,t){return s.connection.sendMessagePromise({type:"brain/proposals/accept",proposal_id:t})}function go(s,t,e){return s.connection.sendMessagePromise({type:"brain/proposals/decline",proposal_id:t,...e?{note:e}:{}})}var Bt,je,gt=m(()=>{"use strict";de();Bt="proposals",je=Ot("brain/proposals/subscribe")});var We,Ti=m(()=>{"use strict";We={name:"brAIn",menu:"Sidebar toggle",tabs:"brAIn pages",waiting:(s,t)=>`${s}, ${t} waiting`,settings:"brAIn settings"}});var Te,bo=m(()=>{"use strict";w();E();U();Ti();Te=class extends X{constructor(){super(...arguments);this.links=[];this.current="";this.moreLeft=!1;this.moreRight=!1;this.sizes=new ResizeObserver(()=>this.showCurrent())}render(){return o`
      <nav aria-label=${We.tabs} @scroll=${this.measure}>
        ${this.links.map(({path:e,label:r,count:i})=>o`<a
              href="/brain/${e}"
              aria-current=${e===this.current?"page":p}
              aria-label=${i?We.waiting(r,i):p}
              >${r}${i?o`<b class="small">${i}</b>`:p}</a
            >`)}
      </nav>
      ${this.moreLeft?this.renderArrow("left",-1):p}
      ${this.moreRight?this.renderArrow("right",1):p}
    `}firstUpdated(){for(let e of[this.nav,...this.nav.querySelectorAll("a")])this.sizes.observe(e)}updated(e){e.has("current")&&this.showCurrent()}renderArrow(e,r){return o`<div class="arrow ${e}" aria-hidden="true" @click=${()=>this.nav.scrollBy({left:r*this.nav.clientWidth/2,behavior:"smooth"})}>
      <ha-icon icon="mdi:chevron-${e}"></ha-icon>
    </div>`}showCurrent(){let e=this.nav.querySelector("[aria-current]")?.getBoundingClientRect(),{left:r,right:i}=this.nav.getBoundingClientRect();e&&(this.nav.scrollLeft+=(e.left+e.right-r-i)/2),this.measure()}measure(){let{left:e,right:r}=this.nav.getBoundingClientRect(),i=[...this.nav.children].map(n=>n.getBoundingClientRect());this.moreLeft=i.some(n=>n.left<e-1),this.moreRight=i.some(n=>n.right>r+1)}};Te.styles=[_,f`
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
    `],c([y({attribute:!1})],Te.prototype,"links",2),c([y()],Te.prototype,"current",2),c([A()],Te.prototype,"moreLeft",2),c([A()],Te.prototype,"moreRight",2),c([Mr("nav")],Te.prototype,"nav",2),Te=c([h("brain-tab-bar")],Te)});var W,Jr=m(()=>{"use strict";W={name:"Activity",day:"Day",earlier:"Previous day",later:"Next day",today:"Today",refresh:"Refresh",search:"Search by name, state or cause",causes:"Cause",changes:"Changes",found:(s,t)=>`${s}. Changes listed: ${t}.`,gap:(s,t)=>`brAIn could not see from ${s} to ${t}.`,midnight:"midnight",unseen:"brAIn could not see this day",unseenDetail:"Home Assistant was not running, or the recorder held nothing from this day when brAIn looked. Things may well have changed.",quiet:"No changes",partlyQuiet:"No changes in the time that brAIn could see",quietDetail:"brAIn follows what can be switched or set, such as lights, covers, locks and heating. Sensors are not listed.",noMatch:"No changes match",clear:"Show all"}});function Ge({offset:s,size:t,total:e,turn:r},i){if(e<=t&&!s)return p;let n=Math.min(s+t,e);return o`<nav class="inline spread" aria-label=${$.pages}>
    ${x({label:$.newer,disabled:!s,press:()=>r(s-t)})}
    <span class="secondary small" role="status">
      ${$.range(i.number(s+1),i.number(n),i.number(e))}
    </span>
    ${x({label:$.older,disabled:n>=e,press:()=>r(s+t)})}
  </nav>`}var cr=m(()=>{"use strict";w();O();B()});var yo=m(()=>{"use strict"});function _i({start:s,end:t},e){let r=i=>e.place(i).minute?e.time(i):W.midnight;return W.gap(r(s),r(t))}var pd,Nt,vo=m(()=>{"use strict";w();E();ce();F();U();Jr();pd={person:"mdi:account",voice:"mdi:microphone",automation:"mdi:robot",script:"mdi:script-text",scene:"mdi:palette",program:"mdi:api",brain:"mdi:brain",echo:"mdi:link-variant"};Nt=class extends C{render(){let{rows:t}=this.activity;return o`<ul aria-label=${W.changes}>
      ${t.map((e,r)=>o`${this.renderChange(e)}${this.renderGaps(e,t[r+1])}`)}
    </ul>`}renderChange({at:t,entity_id:e,name:r,...i}){return o`<li class=${i.cause}>
      <ha-icon .icon=${pd[i.cause]??"mdi:help"}></ha-icon>
      <div>
        <p>
          <button type="button" @click=${()=>N(this,"hass-more-info",{entityId:e})}>
            ${r}
          </button>
          <span class="secondary" aria-hidden="true">→</span> ${i.state_label}
        </p>
        <p class="secondary small">${i.who}</p>
      </div>
      <time class="secondary small" datetime=${t}>${this.formats.time(t,"2-digit")}</time>
    </li>`}renderGaps(t,e){if(!e)return p;let[r,i]=[Date.parse(e.at),Date.parse(t.at)];return this.activity.gaps.filter(({start:n,end:a})=>r<=Date.parse(n)&&Date.parse(a)<=i).reverse().map(n=>o`<li class="gap secondary"><i></i>${_i(n,this.formats)}</li>`)}};Nt.styles=[_,f`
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
    `],c([y({attribute:!1})],Nt.prototype,"activity",2),Nt=c([h("brain-activity-list")],Nt)});var md,bt,xo=m(()=>{"use strict";w();E();gt();K();O();F();ke();St();B();we();cr();de();U();yo();Jr();vo();md=250,bt=class extends C{constructor(){super();this.selection={search:"",offset:0};this.activity=new Y(this,async(e,r)=>{let{selection:i}=this,n={type:"brain/activity/list",limit:50,...i};r(await e.sendMessagePromise(n)),i===this.selection&&(this.answered=i)});new Y(this,e=>je(e,()=>{this.activity.refresh()}))}render(){let{state:e}=this.activity;if(e.is!=="loaded")return o`<ha-card>${he(e,()=>this.select({date:void 0}))}</ha-card>`;let{data:r}=e,{formats:i}=this,n=W.found(i.day(r.date,"long"),i.number(r.total));return o`<div class="stack">
      <ha-card>
        <div class="body stack">${this.renderDays(r)} ${this.renderFilters(r)}</div>
      </ha-card>
      <p class="unseen-text" role="status">${r.seen?n:W.unseen}</p>
      <ha-card>
        <section
          class="body stack"
          tabindex="-1"
          aria-label=${i.day(r.date,"long")}
          aria-busy=${this.answered!==this.selection}
        >
          ${r.seen?r.gaps.map(a=>ue(_i(a,i),"mdi:eye-off-outline")):p}
          ${r.notes.map(a=>ue(a))}
          ${r.rows.length?this.renderRows(r):this.renderEmpty(r)}
        </section>
      </ha-card>
    </div>`}renderDays({first_date:e,last_date:r}){let i=this.selection.date??r,n=a=>{e<=a&&a<=r&&this.select({date:a===r?void 0:a})};return o`<div class="days">
      ${at("mdi:chevron-left",W.earlier,()=>n(nr(i,-1)),i<=e)}
      <label>
        <span aria-hidden="true">${this.formats.day(i,"long")}</span>
        <input
          type="date"
          aria-label=${W.day}
          min=${e}
          max=${r}
          .value=${i}
          @click=${a=>a.target.showPicker?.()}
          @change=${a=>n(ge(a))}
        />
      </label>
      ${at("mdi:chevron-right",W.later,()=>n(nr(i,1)),i>=r)}
      ${x({label:i===r?W.refresh:W.today,press:()=>n(r)})}
    </div>`}renderFilters({causes:e,seen:r}){let{cause:i,search:n}=this.selection,a=e.reduce((d,{count:u})=>d+u,0),l=[{cause:void 0,label:$.all,count:a},...e.filter(({cause:d,count:u})=>u||d===i)].map(({cause:d,label:u,count:b})=>({value:d,label:u,count:r?this.formats.number(b):void 0}));return o`<div class="search">
        <ha-icon icon="mdi:magnify"></ha-icon>
        <input
          type="search"
          autocomplete="off"
          maxlength=${200}
          aria-label=${W.search}
          placeholder=${W.search}
          .value=${n}
          @input=${d=>this.select({search:ge(d)},md)}
        />
      </div>
      ${ut(W.causes,l,i,d=>this.select({cause:d}))}`}renderRows(e){let r=i=>{this.select({date:e.date,offset:i,until:i?e.end:void 0}),this.renderRoot.querySelector("section")?.scrollIntoView({block:"start"})};return o`<brain-activity-list .hass=${this.hass} .activity=${e}></brain-activity-list>
      ${Ge({offset:e.offset,size:50,total:e.total,turn:r},this.formats)}`}renderEmpty({seen:e,gaps:r}){if(!e)return j(W.unseen,o`<p>${W.unseenDetail}</p>`,"mdi:eye-off-outline");if(this.answered?.cause||this.answered?.search){let n=()=>{this.select({cause:void 0,search:""}),this.focusOn("section")};return j(W.noMatch,x({label:W.clear,press:n}),"mdi:magnify")}let i=r.length?W.partlyQuiet:W.quiet;return j(i,o`<p>${W.quietDetail}</p>`,"mdi:sleep")}select(e,r=0){this.selection={...this.selection,offset:0,until:void 0,...e},window.clearTimeout(this.typing),this.typing=window.setTimeout(()=>{this.activity.refresh()},r)}};bt.styles=[_,J,f`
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
    `],c([A()],bt.prototype,"selection",2),c([A()],bt.prototype,"answered",2),bt=c([h("brain-activity-view")],bt)});var g,ie=m(()=>{"use strict";g={name:"Diagnostics",jump:"Go to",parts:{checks:"Checks",habits:"Habits",files:"File changes",model:"Model",rehearsal:"Rehearsal",report:"Bug report"},problems:"Problems",checks:"House checks",checksEmpty:"There are no checks.",checksHelp:"How each check last ended, its open findings, and how you have answered it.",standings:{failed:"Failed",skipped:"Skipped",waiting:"Not run yet",off:"Turned off",ran:"Ran"},tally:(s,t)=>`${s} ${t.toLowerCase()}`,ran:s=>`Ran ${s}`,lastRan:s=>`Last ran ${s}`,neverRan:"Has never run",onTrial:"On trial",guesses:(s,t,e)=>`Questions: ${s} asked, ${t} answered yes, ${e} answered no`,measures:"What brAIn has measured",measuresHelp:"Some checks compare the house with its own past. Each waits for its measure.",measuresEmpty:"Nothing has been measured since Home Assistant started.",readiness:{collecting:"Collecting",ready:"Ready",unavailable:"Unavailable"},readyOn:s=>`Expected to be ready on ${s}.`,shadow:"Checks on trial",shadowHelp:"A check on trial runs, but its findings are only counted here.",shadowEmpty:"No check is on trial.",settled:"Findings you have answered",settledEmpty:"What you mark as fixed or wrong is listed here, while that keeps it off the list.",endings:{fixed:"Fixed",wrong:"Wrong"},unsettle:"Report it again",unsettled:s=>`Will be reported whenever brAIn sees it: ${s}`,ledger:"What brAIn has seen",since:s=>`Since ${s}`,ledgerEmpty:"No history has been read yet.",daysSeen:"Days seen",changes:"Changes",presses:"By hand or voice",cause:"Cause",nearMisses:"Nearly a habit",nearMissesEmpty:"Nothing came close to being a proposal.",refusedConditions:"Rules you override that brAIn left alone",oneOffs:"One-offs",oneOffCounts:{queued:"Queued",proposed:"Proposed",armed:"Armed",overdue:"Overdue",fired:"Fired",refused:"Refused"},oneOffLimits:(s,t)=>`At most ${s} can be armed. One that has waited ${t} days also counts as overdue.`,runs:"Run journal",noModel:"No model is set up. Each run of a language model would be listed here.",usage:(s,t,e)=>`The model is ${s}. Tokens counted today: ${t} of ${e}.`,runsEmpty:"It has not been asked anything yet.",purposes:{one_off:"One-off",analysis:"Analysis"},tokensUnknown:"tokens not reported",runId:s=>`Run ${s}`,runAnswered:"Answered",runFailed:"Failed",scorecard:"Scorecard of proposals",scorecardEmpty:"Your answers will be counted here.",score:(s,t)=>`${s} accepted, ${t} declined`,paused:"Paused",resume:"Resume",resumed:s=>`Resumed: ${s}`,answers:"Your answers",answersEmpty:"You have not answered a proposal yet.",outcomes:{accepted:"Accepted",declined:"Declined"},edits:"Changes to your files",editsEmpty:"brAIn has not changed any file.",undone:"Undone"}});var ko,ud,ne,wo,Ri,Lt,Oh,Hh,To=m(()=>{Ae();ko=Symbol.for(""),ud=s=>{if(s?.r===ko)return s?._$litStatic$},ne=(s,...t)=>({_$litStatic$:t.reduce((e,r,i)=>e+(n=>{if(n._$litStatic$!==void 0)return n._$litStatic$;throw Error(`Value passed to 'literal' function must be a 'literal' result: ${n}. Use 'unsafeStatic' to pass non-literal values, but
            take care to ensure page security.`)})(r)+s[i+1],s[0]),r:ko}),wo=new Map,Ri=s=>(t,...e)=>{let r=e.length,i,n,a=[],l=[],d,u=0,b=!1;for(;u<r;){for(d=t[u];u<r&&(n=e[u],(i=ud(n))!==void 0);)d+=i+t[++u],b=!0;u!==r&&l.push(n),a.push(d),u++}if(u===r&&a.push(t[r]),b){let v=a.join("$$lit$$");(t=wo.get(v))===void 0&&(a.raw=a,wo.set(v,t=a)),e=l}return s(t,...e)},Lt=Ri(o),Oh=Ri(Se),Hh=Ri(hn)});var _o=m(()=>{To()});var H,oe=m(()=>{"use strict";w();E();ce();K();F();Mt();U();H=class extends C{constructor(){super();this.action=new L(this);new be(this,"li[tabindex]",()=>this.renderRoot.querySelector("h3"))}focus(e){this.renderRoot.querySelector("h3")?.focus(e)}render(){return o`<ha-card>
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
    </ul>`:o`<p class="secondary">${r}</p>`}async command(e,r){await this.action.run(e,r),N(this,"brain-changed")}static{this.styles=[_,f`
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
    `]}};c([y({attribute:!1})],H.prototype,"data",2)});function es({label:s,on:t,press:e,describedBy:r}){return o`<button
    type="button"
    class="toggle"
    role="switch"
    aria-checked=${t}
    aria-describedby=${r??p}
    @click=${e}
  >
    <span class="track"></span>${s}
  </button>`}var ts,Ei=m(()=>{"use strict";w();ts=f`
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
`});function Eo(s,t){return s.connection.sendMessagePromise({type:"brain/captures/enable",enabled:t})}function So(s,t){return s.connection.sendMessagePromise({type:"brain/captures/get",run_id:t})}function Ao(s,t){return s.connection.sendMessagePromise({type:"brain/captures/export",run_id:t})}function Co(s,t){return s.connection.sendMessagePromise({type:"brain/captures/delete",run_id:t})}var Ro,Si=m(()=>{"use strict";de();Ro=Ht("brain/captures/list")});var z,Ai=m(()=>{"use strict";B();z={name:"Capture",switch:"Capture the analyst's runs",records:"Each analysis is kept as one file, which a prompt can be scored against. It holds:",recorded:["your question and all that the model was told, with brAIn's memory and your notes","the id, name, aliases, area, state and readings of every entity that it could have looked up, including who is at home","the history that it looked up, its answer and the cost","later, the ending that you give each finding (fixed or wrong), and your notes and answers"],where:s=>`What looks like a secret is removed first. The newest ${s} are kept in .cache/brain/captures in your configuration folder, where a file editor or a network share can see them. brAIn sends them nowhere. A backup made by Home Assistant Core leaves that folder out; one made by the Supervisor has not been tested.`,off:"Nothing has been captured.",noModel:"No model is set up, so there is no run to capture.",waiting:"Nothing yet. The next analysis will be listed here.",kept:"Capture is off. These files stay, and your answers are still added to them.",readFirst:"The files hold real names, so view one before you share it.",damaged:"A file that brAIn cannot read",endings:(s,t)=>`${s} of ${Q(t,"finding")} answered`,noFindings:"No findings to answer",ended:"Has an ending",notEnded:"No ending",size:s=>`${s} kB`,view:"View",hide:"Hide",file:"The file, as it is on disk",export:"Export",delete:"Delete",sure:"Delete this file? There is no Undo.",confirm:"Delete it",deleted:s=>`Capture deleted: ${s}`}});var G,mr=m(()=>{"use strict";G={name:"Insights",empty:"No insights yet",noModel:"The analyst is off",purpose:"It answers questions about your house, and looks for faults that the checks miss.",setUp:"Set up a model",where:"On that page, a key goes under Reconfigure in the \u22EE menu, and an AI Task entity under the cog.",analyse:"Review the house",model:s=>`Model: ${s}`,nextReview:s=>`Next review ${s}`,review:"A review of the house",scheduled:"A scheduled review of the house",running:"The analyst is reading the house. You can leave this page.",failed:"No answer",findings:"Reported as findings",guesses:"Questions for you",leftOut:"Left out",answer:"Answer on Findings",dismissed:s=>`Dismissed: ${s}`}});var Oe,ur=m(()=>{"use strict";w();E();O();B();U();Oe=class extends X{constructor(){super(...arguments);this.text="";this.label="";this.outcome=""}render(){return o`
      <pre dir="ltr" tabindex="0" role="group" aria-label=${this.label}>${this.text}</pre>
      <div class="inline">
        <span class="secondary small" role="status">${this.outcome}</span>
        <slot></slot>
        ${x({label:$.copy,press:()=>this.copy()})}
      </div>
    `}async copy(){try{await navigator.clipboard.writeText(this.text),this.outcome=$.copied}catch{this.outcome=this.copySelection()?$.copied:$.copyByHand}}copySelection(){let e=i=>{i.clipboardData?.setData("text/plain",this.text),i.preventDefault()};getSelection()?.selectAllChildren(this.block),document.addEventListener("copy",e);let r=document.execCommand("copy");return document.removeEventListener("copy",e),r&&getSelection()?.removeAllRanges(),r}};Oe.styles=[_,f`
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
    `],c([y()],Oe.prototype,"text",2),c([y()],Oe.prototype,"label",2),c([A()],Oe.prototype,"outcome",2),c([Mr("pre")],Oe.prototype,"block",2),Oe=c([h("brain-code")],Oe)});function rs(s,t){let e=document.createElement("a");e.href=URL.createObjectURL(new Blob([t],{type:"application/octet-stream"})),e.download=s,e.click(),window.setTimeout(()=>URL.revokeObjectURL(e.href),6e4)}var Ci=m(()=>{"use strict"});var Ye,Mo=m(()=>{"use strict";w();E();ie();ce();mr();K();ur();O();Ci();F();B();U();fe();Si();Ai();Ye=class extends C{constructor(){super(...arguments);this.asking=!1;this.action=new L(this)}get heading(){let{model:e,question:r}=this.capture;return e===null?z.damaged:r??G.review}render(){let{id:e,model:r,findings:i,endings:n}=this.capture,a=i?z.endings(n,i):z.noFindings;return o`<article class="stack" aria-labelledby="title">
      <div>
        <header>
          <p id="title">${this.heading}</p>
          ${n?I(z.ended,"good"):I(z.notEnded)}
        </header>
        ${r===null?p:o`<p class="secondary">${a}</p>`}
        <p class="secondary small">${this.facts}</p>
        <p class="secondary small">${g.runId(e)}</p>
      </div>
      ${this.action.renderFailure()} ${this.asking?this.renderQuestion():this.renderButtons()}
      ${this.text===void 0?p:o`<brain-code long .text=${this.text} .label=${z.file}></brain-code>`}
    </article>`}get facts(){let{at:e,model:r,tokens:i,bytes:n}=this.capture,{formats:a}=this,l=i===null?null:$.tokens(a.number(i)),d=z.size(a.number(Math.ceil(n/1e3)));return[a.dateTime(e),r,l,d].filter(Boolean).join(" \xB7 ")}renderButtons(){let{action:e}=this;return o`<div class="inline">
      ${x({label:this.text===void 0?z.view:z.hide,look:"tonal",busy:e.running==="view",press:()=>e.run("view",()=>this.toggle())})}
      ${x({label:z.export,busy:e.running==="export",press:()=>e.run("export",()=>this.save())})}
      ${x({label:z.delete,id:"delete",press:()=>this.ask(!0)})}
    </div>`}renderQuestion(){return o`<div class="inline" role="group" aria-labelledby="sure">
      <p id="sure">${z.sure}</p>
      <div class="inline">
        ${x({label:z.confirm,look:"filled",busy:this.action.running==="delete",press:()=>this.action.run("delete",()=>this.removeIt())})}
        ${x({label:$.cancel,id:"cancel",press:()=>this.ask(!1)})}
      </div>
    </div>`}ask(e){return this.asking=e,this.focusOn(e?"#cancel":"#delete")}async toggle(){this.text=this.text===void 0?(await So(this.hass,this.capture.id)).text:void 0}async save(){let{filename:e,text:r}=await Ao(this.hass,this.capture.id);this.text!==void 0&&(this.text=r),rs(e,r)}async removeIt(){await Co(this.hass,this.capture.id),se({text:z.deleted(this.heading)}),N(this,"brain-changed")}};Ye.styles=[_,f`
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
    `],c([y({attribute:!1})],Ye.prototype,"capture",2),c([A()],Ye.prototype,"text",2),c([A()],Ye.prototype,"asking",2),Ye=c([h("brain-capture")],Ye)});var ss,qt,Po=m(()=>{"use strict";w();E();lt();oe();K();we();cr();de();Ei();Si();Ai();Mo();ss=5,qt=class extends H{constructor(){super(...arguments);this.offset=0;this.heading=z.name;this.list=new Y(this,Ro)}willUpdate(e){e.get("data")&&this.list.refresh()}renderBody(){let{state:e}=this.list;if(e.is!=="loaded")return he(e,()=>this.list.refresh());let{enabled:r,limit:i,problem:n}=e.data;return o`
      ${es({label:z.switch,on:r,describedBy:"records",press:()=>this.command("switch",()=>Eo(this.hass,!r))})}
      <div id="records" class="secondary">
        <p>${z.records}</p>
        <ul>
          ${z.recorded.map(a=>o`<li>${a}</li>`)}
        </ul>
        <p>${z.where(i)}</p>
      </div>
      ${n?Me(n):p} ${this.renderFiles(e.data)}
    `}renderFiles({enabled:e,captures:r}){let i=r.length;if(!i){let l=this.data.model.name?z.waiting:z.noModel;return o`<p>${e?l:z.off}</p>`}let n=Math.min(this.offset,(Math.ceil(i/ss)-1)*ss),a=l=>this.offset=l;return o`<p>${e?p:z.kept} ${z.readFirst}</p>
      <ul class="stack">
        ${re(r.slice(n,n+ss),({id:l})=>l,l=>o`<li tabindex="-1">
              <brain-capture .hass=${this.hass} .capture=${l}></brain-capture>
            </li>`)}
      </ul>
      ${Ge({offset:n,size:ss,total:i,turn:a},this.formats)}`}};qt.styles=[H.styles,ts,f`
      #records ul {
        margin: 4px 0 8px;
        padding-inline-start: 20px;
        list-style: disc;
      }
    `],c([A()],qt.prototype,"offset",2),qt=c([h("brain-captures-section")],qt)});function Oo(s){return s.connection.sendMessagePromise({type:"brain/insights/analyse"})}function Ho(s,t){return s.connection.sendMessagePromise({type:"brain/insights/dismiss",insight_id:t})}var is,ns=m(()=>{"use strict";de();is=Ot("brain/insights/subscribe")});function Io(s){return s.connection.sendMessagePromise({type:"brain/rehearse"})}function Do(s){return s.connection.sendMessagePromise({type:"brain/rehearse",confirm:!0})}var Uo=m(()=>{"use strict"});var ee,Bo=m(()=>{"use strict";ee={name:"Rehearsal",help:"Tests brAIn in your own house. It plants a few harmless automations with known defects, sees whether it finds them, and takes them out again. You are asked first.",show:"Show what would be planted",again:"Rehearse again",plan:"What would be planted",yaml:"The exact YAML",confirm:"Plant them and rehearse",running:"Rehearsing. If you leave this page, brAIn still takes everything out.",finished:s=>`Rehearsed ${s}`,checks:"The checks",analyst:"The analyst",recall:"Recall: planted defects that were found",precision:"Precision: reports that were right",noReports:"Precision: nothing was reported",verdicts:{found:"Found",missed:"Missed",blind:"Could not look",falseAlarm:"False alarm",quiet:"Left alone"}}});function fd({id:s,check:t},e,r){let i=a=>a.some(l=>l.id===s),n=[];return i(e.hits)&&n.push("found"),i(e.misses)&&n.push(t&&r.includes(t)?"blind":"missed"),i(e.false_alarms)?n.push("falseAlarm"):t||n.push(r.length?"blind":"quiet"),n}var hd,os,yt,No=m(()=>{"use strict";w();E();oe();K();ur();O();B();Uo();Bo();hd={found:"good",quiet:"good",blind:"warning",missed:"bad",falseAlarm:"bad"};yt=class extends H{constructor(){super(...arguments);this.heading=ee.name}connectedCallback(){super.connectedCallback(),os&&this.action.run("run",()=>this.collect())}renderBody(){return this.plan?this.renderPlan(this.plan):this.action.running==="run"?ue(ee.running):o`
      ${this.outcome?this.renderOutcome(this.outcome):o`<p class="secondary">${ee.help}</p>`}
      <div>
        ${x({label:this.outcome?ee.again:ee.show,id:"show",look:"tonal",busy:this.action.running!==void 0,press:()=>this.action.run("show",()=>this.show())})}
      </div>
    `}renderPlan({planted:e,explanation:r,yaml:i}){let n=this.action.running!==void 0,a=e.map(({id:l,description:d})=>({title:d,details:[l]}));return o`
      <h4>${ee.plan}</h4>
      ${this.renderRows(a,"")}
      ${q(ee.yaml,o`<brain-code long .text=${i} .label=${ee.yaml}></brain-code>`)}
      <div id="terms" tabindex="-1" role="status">
        ${ue(n?ee.running:r)}
      </div>
      <div class="inline">
        ${x({label:ee.confirm,look:"filled",busy:n,press:()=>this.run()})}
        ${x({label:$.cancel,disabled:n,press:()=>this.cancel()})}
      </div>
    `}renderOutcome({planted:e,checks:r,analyst:i,summary:n,at:a}){return o`<div>
        <p id="summary" tabindex="-1">${n}</p>
        <p class="secondary small">${ee.finished(this.formats.dateTime(a))}</p>
      </div>
      ${this.renderMarks(ee.checks,e,r,Object.keys(r.could_not_look))}
      ${i?this.renderMarks(ee.analyst,e,i,[]):p}`}renderMarks(e,r,i,n){let a=r.map(d=>({title:d.description,details:[],end:fd(d,i,n).map(u=>I(ee.verdicts[u],hd[u]))})).filter(({end:d})=>d.length),l=i.hits.length+i.false_alarms.length;return o`<h4>${e}</h4>
      ${xe([[l?ee.precision:ee.noReports,this.formats.percent(i.precision)],[ee.recall,this.formats.percent(i.recall)]])}
      ${this.renderRows(a,"")}`}async show(){this.plan=await Io(this.hass),await this.focusOn("#terms")}cancel(){return this.plan=void 0,this.focusOn("#show")}async run(){this.outcome=void 0,os=Do(this.hass).then(e=>({...e,at:new Date().toISOString()})),await this.command("run",()=>this.collect()),this.plan=void 0,await this.focusOn(this.outcome?"#summary":"h3")}async collect(){try{this.outcome=await os}finally{!this.outcome&&this.isConnected&&(os=void 0)}}};yt.styles=[H.styles,f`
      h4 {
        margin: 4px 0 0;
        font-weight: 500;
      }
    `],c([A()],yt.prototype,"plan",2),c([A()],yt.prototype,"outcome",2),yt=c([h("brain-rehearsal-section")],yt)});function Lo(s,t){return s.connection.sendMessagePromise({type:"brain/report",hide_names:t})}var qo=m(()=>{"use strict"});var He,Fo=m(()=>{"use strict";He={name:"Report for a bug",help:"One text to attach to a bug, with faults first. What looks like a secret is removed, and brAIn sends it nowhere. Readings and times of day remain even with names hidden, so read it before you share it.",hideNames:"Hide names",make:"View the report",again:"Refresh",text:"The report",download:"Download",filename:"brain-report.txt"}});var vt,zo=m(()=>{"use strict";w();E();oe();ur();O();Ci();Ei();qo();Fo();vt=class extends H{constructor(){super(...arguments);this.hideNames=!1;this.heading=He.name}renderBody(){let{text:e}=this;return o`
      <p class="secondary">${He.help}</p>
      <div class="inline spread">
        ${es({label:He.hideNames,on:this.hideNames,press:()=>this.flip()})}
        ${x({label:e===void 0?He.make:He.again,look:"tonal",busy:this.action.running!==void 0,press:()=>this.make()})}
      </div>
      ${e===void 0?p:o`<brain-code long .text=${e} .label=${He.text}>
              ${x({label:He.download,press:()=>rs(He.filename,e)})}
            </brain-code>`}
    `}async flip(){this.action.running||(this.hideNames=!this.hideNames,this.text!==void 0&&(this.text=void 0,await this.make()))}make(){return this.action.run("make",async()=>{this.text=(await Lo(this.hass,this.hideNames)).text})}};vt.styles=[H.styles,ts],c([A()],vt.prototype,"hideNames",2),c([A()],vt.prototype,"text",2),vt=c([h("brain-report-section")],vt)});function Wo(s,{check:t,subject:e}){return s.connection.sendMessagePromise({type:"brain/findings/unsettle",check:t,subject:e})}function Go(s,t){return s.connection.sendMessagePromise({type:"brain/scorecard/resume",producer:t})}var jo,as=m(()=>{"use strict";de();jo=Ht("brain/diagnostics")});var ls,Yo=m(()=>{"use strict";E();O();ie();oe();ls=class extends H{constructor(){super(...arguments);this.heading=g.answers}renderBody(){let e=this.data.answers.map(({at:r,title:i,outcome:n,note:a})=>({title:i,details:[a&&`\u201C${a}\u201D`,this.formats.dateTime(r)],end:I(g.outcomes[n],n==="accepted"?"good":void 0)}));return this.renderRows(e,g.answersEmpty)}};ls=c([h("brain-answers-section")],ls)});function Zo({enabled:s,status:t}){return s?t??"waiting":"off"}var gd,Ko,hr,Vo=m(()=>{"use strict";w();E();xi();O();wi();ie();oe();gd=["ran","skipped","failed","waiting","off"],Ko={ran:"good",skipped:"warning",failed:"bad"};hr=class extends H{constructor(){super(...arguments);this.heading=g.checks}renderBody(){let e=Qr(this.data.checks,({family:r})=>r);return o`<p class="secondary">${e.length?g.checksHelp:g.checksEmpty}</p>
      <div>${e.map(([r,i])=>this.renderFamily(r,i))}</div>`}renderFamily(e,r){let i=r.map(Zo),n=gd.map(a=>{let l=i.filter(d=>d===a).length;return l?I(g.tally(l,g.standings[a]),Ko[a]):p});return q(o`<span class="family">${e}</span><span class="inline">${n}</span>`,$i(e,r,this.formats,a=>this.renderCheck(a)),i.includes("failed"))}renderCheck(e){let{guesses:r}=e;return o`
      <p>${e.label} ${e.shadow?I(g.onTrial,"accent"):p}</p>
      <p class="standing inline secondary small">
        <span>${this.renderStanding(e)}</span><span>${e.id}</span>
      </p>
      ${e.enabled&&e.reason?o`<p class="small">${e.reason}</p>`:p}
      ${r?o`<p class="small">${g.guesses(r.asked,r.yes,r.no)}</p>`:p}
    `}renderStanding(e){let r=Zo(e),i=e.last_ran&&this.formats.dateTime(e.last_ran);return r==="ran"?i?g.ran(i):g.standings.ran:o`${I(g.standings[r],Ko[r])}
    ${i?g.lastRan(i):g.neverRan}`}};hr.styles=[H.styles,f`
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
    `],hr=c([h("brain-checks-section")],hr)});function Mi(s,t){return s.connection.sendMessagePromise({type:"brain/undo",edit_id:t})}function ds(s){return{id:s,run:async t=>(await Mi(t,s)).summary}}var ps=m(()=>{"use strict"});var cs,Qo=m(()=>{"use strict";E();O();ps();B();fe();ie();oe();cs=class extends H{constructor(){super(...arguments);this.heading=g.edits}renderBody(){let e=this.data.edits.map(r=>({title:r.title,details:[`${r.file} \xB7 ${this.formats.dateTime(r.at)}`],end:r.undone?I(g.undone):this.renderUndo(r)}));return this.renderRows(e,g.editsEmpty)}renderUndo({edit_id:e,title:r}){return x({label:$.undo,name:`${$.undo}: ${r}`,busy:this.action.running===e,press:()=>this.command(e,async()=>Pt(e,(await Mi(this.hass,e)).summary))})}};cs=c([h("brain-edits-section")],cs)});function ms(s,t){if(!s.length)return p;let e=s.map(({start:r,end:i})=>o`<li>${$.gap(t.dateTime(r),t.dateTime(i))}</li>`);return q($.gaps(s.length),o`<ul>
      ${e}
    </ul>`)}var Pi=m(()=>{"use strict";w();O();B()});var us,Xo=m(()=>{"use strict";w();E();O();Pi();ie();oe();us=class extends H{constructor(){super(...arguments);this.heading=g.ledger}renderBody(){let{since:e,days_seen:r,changes:i,presses:n,causes:a,gaps:l}=this.data.ledger,{formats:d}=this;if(!e)return o`<p class="secondary">${g.ledgerEmpty}</p>`;let u=[[g.daysSeen,r],[g.changes,i],[g.presses,n]];return o`
      <p class="secondary">${g.since(d.dateTime(e))}</p>
      ${xe(u.map(([b,v])=>[b,d.number(v)]))}
      ${a.length?this.renderCauses():p} ${ms(l,d)}
    `}renderCauses(){return o`<table>
      <thead>
        <tr>
          <th scope="col">${g.cause}</th>
          <th scope="col" class="count">${g.changes}</th>
        </tr>
      </thead>
      <tbody>
        ${this.data.ledger.causes.map(({label:e,count:r})=>o`<tr>
              <th scope="row">${e}</th>
              <td class="count">${this.formats.number(r)}</td>
            </tr>`)}
      </tbody>
    </table>`}};us=c([h("brain-ledger-section")],us)});var bd,hs,Jo=m(()=>{"use strict";w();E();O();ie();oe();bd={collecting:"accent",ready:"good",unavailable:"warning"},hs=class extends H{constructor(){super(...arguments);this.heading=g.measures}renderBody(){let e=this.data.measures.map(r=>({title:r.label,details:[r.detail,this.expectation(r)],end:I(g.readiness[r.state],bd[r.state])}));return o`${e.length?o`<p class="secondary">${g.measuresHelp}</p>`:p}
    ${this.renderRows(e,g.measuresEmpty)}`}expectation({state:e,ready_at:r}){if(e!=="collecting"||!r)return null;let{formats:i}=this;return g.readyOn(i.day(i.place(r).date,"long"))}};hs=c([h("brain-measures-section")],hs)});function Ft(s){return o`<ul class="stack">
    ${s.map(({title:t,reason:e})=>o`<li>
          <p>${t}</p>
          <p class="secondary">${e}</p>
        </li>`)}
  </ul>`}var fs=m(()=>{"use strict";w()});var gs,ea=m(()=>{"use strict";w();E();fs();ie();oe();gs=class extends H{constructor(){super(...arguments);this.heading=g.nearMisses}renderBody(){let{near_misses:e,ledger:r}=this.data,i=r.since?g.nearMissesEmpty:g.ledgerEmpty;return e.length?Ft(e):o`<p class="secondary">${i}</p>`}};gs=c([h("brain-near-misses-section")],gs)});var yd,fr,ta=m(()=>{"use strict";w();E();O();ie();oe();yd=["queued","proposed","armed","overdue","fired","refused"],fr=class extends H{constructor(){super(...arguments);this.heading=g.oneOffs}renderBody(){let e=this.data.one_offs;return o`
      ${xe(yd.map(r=>[g.oneOffCounts[r],this.formats.number(e[r])]))}
      <p class="secondary">${g.oneOffLimits(e.max_armed,e.overdue_days)}</p>
    `}};fr.styles=[H.styles,f`
      .figures {
        grid-auto-flow: row;
        grid-template-columns: repeat(3, 1fr);
      }
    `],fr=c([h("brain-one-offs-section")],fr)});var bs,ra=m(()=>{"use strict";E();K();ie();oe();bs=class extends H{constructor(){super(...arguments);this.heading=g.problems}willUpdate(){this.hidden=this.data.problems.length===0}renderBody(){return this.data.problems.map(Me)}};bs=c([h("brain-problems-section")],bs)});var ys,sa=m(()=>{"use strict";E();fs();ie();oe();ys=class extends H{constructor(){super(...arguments);this.heading=g.refusedConditions}willUpdate(){this.hidden=this.data.refused_conditions.length===0}renderBody(){return Ft(this.data.refused_conditions)}};ys=c([h("brain-refused-conditions-section")],ys)});var ia,vs,na=m(()=>{"use strict";w();E();O();B();ie();oe();ia=5,vs=class extends H{constructor(){super(...arguments);this.heading=g.runs}renderBody(){let{name:e,tokens_today:r,daily_limit:i,runs:n}=this.data.model,{formats:a}=this,l=n.map(u=>this.row(u)),d=l.slice(ia);return o`
      <p class="secondary">
        ${e?g.usage(e,a.number(r),a.number(i)):g.noModel}
      </p>
      ${e||l.length?this.renderRows(l.slice(0,ia),g.runsEmpty):p}
      ${d.length?q($.earlier(d.length),this.renderRows(d,"")):p}
    `}row({id:e,at:r,purpose:i,model:n,tokens:a,reason:l}){let{formats:d}=this,u=a===null?g.tokensUnknown:$.tokens(d.number(a));return{title:`${g.purposes[i]} \xB7 ${d.dateTime(r)}`,details:[l,`${n} \xB7 ${u}`,g.runId(e)],end:l?I(g.runFailed,"bad"):I(g.runAnswered,"good")}}};vs=c([h("brain-runs-section")],vs)});var $s,oa=m(()=>{"use strict";w();E();O();fe();as();ie();oe();$s=class extends H{constructor(){super(...arguments);this.heading=g.scorecard}renderBody(){let e=this.data.scorecard.map(r=>({title:r.label,details:[g.score(r.accepted,r.declined)],end:r.paused?this.renderPaused(r):p}));return this.renderRows(e,g.scorecardEmpty)}renderPaused({producer:e,label:r}){return o`${I(g.paused,"warning")}
    ${x({label:g.resume,name:`${g.resume}: ${r}`,busy:this.action.running===e,press:()=>this.command(e,async()=>{await Go(this.hass,e),se({text:g.resumed(r)})})})}`}};$s=c([h("brain-scorecard-section")],$s)});var xs,gr,aa=m(()=>{"use strict";w();E();O();cr();fe();as();ie();oe();xs=10,gr=class extends H{constructor(){super(...arguments);this.offset=0;this.heading=g.settled}renderBody(){let{settled:e}=this.data,r=e.length,i=Math.max(Math.ceil(r/xs)-1,0),n=Math.min(this.offset,i*xs),a=e.slice(n,n+xs).map(d=>({title:d.title,details:[d.note&&`\u201C${d.note}\u201D`,`${g.endings[d.ending]} \xB7 ${this.formats.dateTime(d.at)}`],end:this.renderUnsettle(d)})),l=d=>this.offset=d;return o`${this.renderRows(a,g.settledEmpty)}
    ${Ge({offset:n,size:xs,total:r,turn:l},this.formats)}`}renderUnsettle(e){let r=`${e.check} ${e.subject}`;return x({label:g.unsettle,name:`${g.unsettle}: ${e.title}`,busy:this.action.running===r,press:()=>this.command(r,async()=>{await Wo(this.hass,e),se({text:g.unsettled(e.title)})})})}};c([A()],gr.prototype,"offset",2),gr=c([h("brain-settled-section")],gr)});var ws,la=m(()=>{"use strict";w();E();ie();oe();ws=class extends H{constructor(){super(...arguments);this.heading=g.shadow}renderBody(){let e=this.data.shadow.map(({summary:r})=>({title:r,details:[]}));return o`${e.length?o`<p class="secondary">${g.shadowHelp}</p>`:p}
    ${this.renderRows(e,g.shadowEmpty)}`}};ws=c([h("brain-shadow-section")],ws)});var da,br,pa=m(()=>{"use strict";E();_o();Po();pt();ns();gt();No();zo();F();ke();we();de();U();as();ie();Yo();Vo();Qo();Xo();Jo();ea();ta();ra();sa();na();oa();aa();la();da=[["checks",[ne`brain-checks-section`,ne`brain-measures-section`,ne`brain-shadow-section`,ne`brain-settled-section`]],["habits",[ne`brain-ledger-section`,ne`brain-near-misses-section`,ne`brain-refused-conditions-section`,ne`brain-scorecard-section`,ne`brain-answers-section`,ne`brain-one-offs-section`]],["files",[ne`brain-edits-section`]],["model",[ne`brain-runs-section`,ne`brain-captures-section`]],["rehearsal",[ne`brain-rehearsal-section`]],["report",[ne`brain-report-section`]]],br=class extends C{constructor(){super();this.diagnostics=new Y(this,jo);this.refresh=()=>this.diagnostics.refresh();for(let e of[je,It,is])qn(this,e,this.refresh)}render(){let{state:e}=this.diagnostics;if(e.is!=="loaded")return Lt`<ha-card>${he(e,this.refresh)}</ha-card>`;let r=i=>Lt`<${i} .hass=${this.hass} .data=${e.data}></${i}>`;return Lt`<div class="stack" @brain-changed=${this.refresh}>
      ${r(ne`brain-problems-section`)}
      <nav class="inline" aria-label=${g.jump}>
        ${da.map(([i])=>Lt`<button type="button" class="chip" @click=${()=>this.jumpTo(i)}><ha-icon icon="mdi:arrow-down"></ha-icon>${g.parts[i]}</button>`)}
      </nav>
      ${da.map(([i,n])=>Lt`<div id=${i} class="stack">${n.map(r)}</div>`)}
    </div>`}jumpTo(e){let r=this.renderRoot.querySelector(`#${e} > *`);r?.focus({preventScroll:!0}),r?.scrollIntoView()}};br.styles=[_,J],br=c([h("brain-diagnostics-view")],br)});function ca(s,t){return s.connection.sendMessagePromise({type:"brain/ask",text:t})}var ma=m(()=>{"use strict"});var Ke,ua=m(()=>{"use strict";Ke={label:"Ask brAIn",example:"Tell me when the door opens",question:"Why is the hall so cold?",help:"Something to do once, scenes for a room, or a question about the house.",send:"Ask",below:{one_off:"Taken as a one-off. Its card is below.",scenes:"Sent to the scene designer. Its card is below.",analyst:"Sent to the analyst. Its card is below."},open:{proposals:"Open Proposals",insights:"Open Insights"}}});var ha,vd,fa,Ze,Oi=m(()=>{"use strict";w();E();K();O();F();ke();U();ma();ua();ha=300,vd=240,fa={one_off:"proposals",scenes:"proposals",analyst:"insights"},Ze=class extends C{constructor(){super(...arguments);this.tab="";this.text="";this.action=new L(this)}render(){let{text:e,routed:r,action:i}=this;return o`
      <label for="text">${Ke.label}</label>
      <div class="field">
        <input
          id="text"
          autocomplete="off"
          enterkeyhint="send"
          aria-describedby="help"
          maxlength=${ha}
          placeholder=${this.tab===fa.analyst?Ke.question:Ke.example}
          .value=${e}
          @input=${this.onInput}
          @keydown=${({key:n,isComposing:a})=>n==="Enter"&&!a&&this.send()}
        />
        ${x({label:Ke.send,look:"filled",busy:i.running!==void 0,disabled:!e.trim(),press:()=>this.send()})}
      </div>
      <p id="help" class="inline spread secondary small">
        <span>${Ke.help}</span>
        ${e.length<vd?p:o`<span>${e.length}/${ha}</span>`}
      </p>
      ${i.renderFailure()}
      <div role="status">${r?this.renderRouted(r):p}</div>
    `}renderRouted({route:e,message:r}){let i=fa[e];return i===this.tab?ue(Ke.below[e],"mdi:arrow-down"):o`<div class="alert">
      <ha-icon icon="mdi:arrow-right"></ha-icon>
      <span>${r} <a class="roomy" href="/brain/${i}">${Ke.open[i]}</a></span>
    </div>`}onInput(e){this.text=ge(e),this.routed=void 0}async send(){let{text:e}=this;e.trim()&&await this.action.run("ask",async()=>{this.routed=await ca(this.hass,e.trim()),this.text===e&&(this.text="");let{proposal_id:r}=this.routed;r&&this.dispatchEvent(new CustomEvent("brain-designed",{detail:r}))})}};Ze.styles=[_,J,f`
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
    `],c([y()],Ze.prototype,"tab",2),c([A()],Ze.prototype,"text",2),c([A()],Ze.prototype,"routed",2),Ze=c([h("brain-ask-bar")],Ze)});var zt,ga=m(()=>{"use strict";w();E();O();B();Ut();ns();mr();zt=class extends pe{get heading(){let{question:t,scheduled:e}=this.insight;return t||(e?G.scheduled:G.review)}render(){let{status:t,summary:e,reason:r,findings:i,guesses:n,left_out:a}=this.insight;return o`<article class="stack ${t}" aria-labelledby="title">
      <header>
        <ha-icon icon="mdi:text-search"></ha-icon>
        <h3 id="title" tabindex="-1">${this.heading}</h3>
        ${t==="failed"?I(G.failed,"bad"):p}
      </header>
      <div role="status">
        ${t==="running"?o`<p class="working secondary"><i class="spinner"></i>${G.running}</p>`:o`<p class="answer">${r??e}</p>`}
      </div>
      ${this.renderFiled(G.findings,i.map(({title:l})=>l))}
      ${this.renderFiled(G.guesses,n.map(({question:l})=>l))}
      ${this.renderFiled(G.leftOut,a)} ${this.action.renderFailure()}
      ${t==="running"?p:this.renderFooter()}
    </article>`}renderFiled(t,e){return e.length?o`<div class="filed">
      <p class="secondary small">${t}</p>
      <ul aria-label=${t}>
        ${e.map(r=>o`<li>${r}</li>`)}
      </ul>
    </div>`:p}renderFooter(){let{at:t,model:e,tokens:r,findings:i,guesses:n}=this.insight,{formats:a}=this,l=[...i,...n].some(({open:u})=>u),d=r===null?null:$.tokens(a.number(r));return o`<div class="inline spread">
      <div class="inline">
        ${l?o`<a class="button tonal" href="/brain/findings">${G.answer}</a>`:p}
        ${x({label:$.dismiss,look:l?"plain":"tonal",busy:this.action.running!==void 0,press:()=>this.action.run("dismiss",()=>this.dismiss())})}
      </div>
      <span class="secondary small">
        ${[a.dateTime(t),e,d].filter(Boolean).join(" \xB7 ")}
      </span>
    </div>`}async dismiss(){await Ho(this.hass,this.insight.id),this.answered({text:G.dismissed(this.heading)})}};zt.styles=[pe.styles,f`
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
    `],c([y({attribute:!1})],zt.prototype,"insight",2),zt=c([h("brain-insight")],zt)});var yr,ba=m(()=>{"use strict";w();E();lt();Oi();ce();K();O();F();Mt();we();de();U();fe();ns();mr();ga();yr=class extends C{constructor(){super();this.board=new Y(this,is);this.action=new L(this);new be(this,"brain-insight",()=>this.renderRoot.querySelector(".list"))}render(){let{state:e}=this.board;if(e.is!=="loaded")return o`<ha-card>${he(e,()=>this.board.refresh())}</ha-card>`;let{insights:r,model:i,explanation:n}=e.data;return!i&&!n?o`<ha-card>${Dt()}</ha-card>`:o`<div class="list stack" tabindex="-1" role="group" aria-label=${G.name}>
      <ha-card><brain-ask-bar .hass=${this.hass} tab="insights"></brain-ask-bar></ha-card>
      ${i&&r.length?this.renderToolbar(e.data,i):p}
      ${this.action.renderFailure()}
      ${re(r,({id:a})=>a,a=>o`<ha-card>
            <brain-insight
              .hass=${this.hass}
              .insight=${a}
              @brain-answered=${({detail:l})=>se(l)}
            ></brain-insight>
          </ha-card>`)}
      ${i&&r.length?p:this.renderNotice(e.data)}
    </div>`}renderToolbar(e,r){let i=e.next_review&&G.nextReview(this.formats.dateTime(e.next_review));return o`<div class="toolbar inline spread">
      <span class="secondary small"
        >${[G.model(r),i].filter(Boolean).join(" \xB7 ")}</span
      >
      ${this.renderAnalyse(e,"plain")}
    </div>`}renderNotice(e){let{model:r,explanation:i}=e,n=r?this.renderAnalyse(e,"tonal"):o`<a class="button tonal" href=${Or}>${G.setUp}</a>
          <p class="small">${G.where}</p>`;return o`<ha-card>
      ${j(r?G.empty:G.noModel,o`${r?p:o`<p>${G.purpose}</p>`}
          <p>${i}</p>
          ${n}`,"mdi:text-search")}
    </ha-card>`}renderAnalyse({insights:e},r){return x({label:G.analyse,look:r,busy:this.action.running!==void 0,disabled:e.some(({status:i})=>i==="running"),press:()=>this.action.run("analyse",()=>Oo(this.hass))})}};yr.styles=[_,f`
      .list {
        outline-offset: -2px;
      }
      .toolbar {
        margin-block: -6px;
        padding-inline: 16px 4px;
      }
    `],yr=c([h("brain-insights-view")],yr)});var te,ks=m(()=>{"use strict";te={name:"Memory",heading:"What brAIn remembers",purpose:"Facts about your home that no sensor shows. Your notes on findings and proposals, and your answers to brAIn's questions, are kept here. Changing them changes nothing in the house.",add:"Add something to remember",example:"The garage freezer is off all winter",remember:"Remember",remembered:"Added to memory.",empty:"Nothing is remembered yet.",edit:"Edit as text",text:"Memory as text, one fact on each line",save:"Save",saved:"Memory saved.",stale:"Memory changed while you were editing, so your text cannot be saved yet. Nothing that you typed is lost.",added:"Added since",removed:"Removed since",merge:"Bring these changes into my text"}});function va(s,t){return s.connection.sendMessagePromise({type:"brain/memory/add",text:t})}function $a(s,t,e){return s.connection.sendMessagePromise({type:"brain/memory/set",text:t,revision:e})}var ya,Hi=m(()=>{"use strict";de();ya=Ht("brain/memory/get")});function vr(s){return s.split(/\r?\n/).filter(t=>t.trim())}function xa(s){return vr(s).map(t=>{let[,e,r]=$d.exec(t)??[];return e&&new Date(e).toJSON()?.startsWith(e)&&r?{date:e,text:r}:{text:t}})}function wa(s,t){return{added:Ts(vr(t),vr(s)),removed:Ts(vr(s),vr(t))}}function ka(s,{added:t,removed:e}){let r=Ts(s.trimEnd().split(`
`),e);return[...r,...Ts(t,r),""].join(`
`).replace(/^\n/,"")}function Ts(s,t){let e=[...s];for(let r of t){let i=e.indexOf(r);i>=0&&e.splice(i,1)}return e}var $d,Ii=m(()=>{"use strict";$d=/^(\d{4}-\d{2}-\d{2}):\s*(.+)$/});var $t,Ta=m(()=>{"use strict";w();E();ce();K();O();F();ke();B();U();fe();Hi();ks();Ii();$t=class extends C{constructor(){super(...arguments);this.action=new L(this)}render(){let{draft:e,latest:r,formats:i}=this,n=this.action.running!==void 0,a=r.revision!==e.base.revision&&!n;return o`<div class="stack">
      <div>
        <label for="text">${te.text}</label>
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
        ${x({label:te.save,look:"filled",busy:n,disabled:a,press:()=>this.save()})}
        ${x({label:$.cancel,disabled:n,press:()=>N(this,"brain-close")})}
      </div>
    </div>`}firstUpdated(){this.focusOn("textarea")}renderConflict(){let e=wa(this.draft.base.text,this.latest.text),r=()=>{this.draft.base=this.latest,this.action.failure=void 0,this.setText(ka(this.draft.text,e)),this.focusOn("textarea")};return o`${Me(te.stale)}
      ${["added","removed"].map(i=>e[i].length?o`<div>
              <p id=${i} class="secondary small">${te[i]}</p>
              <ul aria-labelledby=${i}>
                ${e[i].map(n=>o`<li>${n}</li>`)}
              </ul>
            </div>`:p)}
      <div>${x({label:te.merge,look:"tonal",press:r})}</div>`}setText(e){this.draft.text=e,this.requestUpdate()}async save(){let{text:e,base:r}=this.draft;await this.action.run("save",()=>$a(this.hass,e,r.revision)),N(this,"brain-changed"),!this.action.failure&&(se({text:te.saved}),N(this,"brain-close"))}};$t.styles=[_,J,f`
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
    `],c([y({attribute:!1})],$t.prototype,"draft",2),c([y({attribute:!1})],$t.prototype,"latest",2),$t=c([h("brain-memory-editor")],$t)});var _s,jt,_a=m(()=>{"use strict";w();E();K();O();F();ke();Vr();we();de();U();fe();Hi();Ta();ks();Ii();jt=class extends C{constructor(){super(...arguments);this.fact="";this.memory=new Y(this,ya);this.action=new L(this);this.refresh=()=>this.memory.refresh();this.toasts=new qe(this);this.newestToast=this.toasts.about().at(-1)}willUpdate(){let e=this.toasts.about().at(-1);e&&e!==this.newestToast&&!this.action.running&&this.refresh(),this.newestToast=e}render(){let{state:e}=this.memory;return e.is!=="loaded"?o`<ha-card>${he(e,this.refresh)}</ha-card>`:o`<ha-card>
      <section class="stack" aria-labelledby="heading">
        <h3 id="heading">${te.heading}</h3>
        <p class="secondary">${te.purpose}</p>
        ${_s?this.renderEditor(e.data):this.renderDocument(e.data)}
      </section>
    </ha-card>`}renderEditor(e){return o`<brain-memory-editor
      .hass=${this.hass}
      .draft=${_s}
      .latest=${e}
      @brain-changed=${this.refresh}
      @brain-close=${this.close}
    ></brain-memory-editor>`}renderDocument(e){let r=()=>{_s={base:e,text:e.text},this.requestUpdate()};return o`
      ${this.renderLines(e.text)}
      <div>
        <label for="fact">${te.add}</label>
        <input
          id="fact"
          autocomplete="off"
          maxlength=${Zr}
          placeholder=${te.example}
          .value=${this.fact}
          @input=${i=>this.fact=ge(i)}
          @keydown=${({key:i,isComposing:n})=>i==="Enter"&&!n&&this.add()}
        />
      </div>
      ${this.action.renderFailure()}
      <div class="inline spread">
        ${x({label:te.remember,look:"filled",busy:this.action.running!==void 0,disabled:!this.fact.trim(),press:()=>this.add()})}
        ${x({id:"edit",label:te.edit,press:r})}
      </div>
    `}renderLines(e){let r=xa(e);return r.length?o`<ul class="lines stack" tabindex="0" aria-labelledby="heading">
      ${r.map(({date:i,text:n})=>o`<li>
            <p>${n}</p>
            ${i?o`<time class="secondary small" datetime=${i}>${this.formats.date(i)}</time>`:p}
          </li>`)}
    </ul>`:o`<p class="lines secondary">${te.empty}</p>`}async add(){let{fact:e}=this;e.trim()&&await this.action.run("add",async()=>{await va(this.hass,e),this.fact===e&&(this.fact=""),se({text:te.remembered}),await this.refresh(),await this.updateComplete,this.renderRoot.querySelector("li:last-child")?.scrollIntoView({block:"nearest"})})}close(){_s=void 0,this.requestUpdate(),this.focusOn("#edit")}};jt.styles=[_,J,f`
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
    `],c([A()],jt.prototype,"fact",2),jt=c([h("brain-memory-view")],jt)});var S,D,$r,Ie=m(()=>{"use strict";B();S={name:"Proposals",try:"Try it for a week",enable:"Enable it",keep:"Keep it",decline:"No thanks",yaml:"The exact YAML",addByHand:"You can add it yourself. This is what brAIn would have written:",openAutomation:"Open automation",expected:s=>`Expect it to match what you do about ${s} of the time.`,outlasted:"It would not have fired when you got there first, so the picture leaves those times out.",editsRule:"Edits your rule",change:"Change it",removesRule:"Removes your rule",remove:"Remove it",before:"Firings as it is",after:"Firings with the change",unknown:"Not known",diff:s=>`The change to \u201C${s}\u201D`,added:"Added:",removed:"Removed:",changeByHand:"You can make the change yourself. The whole automation would read:",note:{label:"Why not? (optional)",example:"My partner works nights",help:"brAIn will not offer this again.",confirm:"Decline"},declined:s=>`Declined: ${s}`,onTrial:"On trial",trialOver:"Trial finished",trialProgress:"Trial progress",trialDay:(s,t)=>`Day ${s} of ${t}`,trialEnds:s=>`Ends ${s}`,trialEnded:s=>`Ended ${s}`,pending:s=>`${Q(s,"firing")} too recent to grade.`,perEntity:"The trial, thing by thing",entity:"What",verdicts:{agreed:"Agreed",nothing:"Nothing happened",opposite:"You did the opposite"},readingDetail:"brAIn is looking for things that you keep doing by hand.",empty:"No proposals right now",queued:s=>`Next in line (${s})`,queuedHelp:"Once you have tried, enabled or declined a routine, \u201CLook again\u201D brings the next.",withdrawn:(s,t)=>`Withdrawn: ${s}. ${t}`,brought:(s,t)=>`${t?"The list is full, so this waits in line":"Now on offer"}: ${s.join("; ")}`,nearMisses:s=>`Nearly a habit (${s})`,waitingCount:s=>`${Q(s,"proposal")} waiting for your answer`},D={press:"You, by hand",opposite:"You did the opposite",firing:"Would have fired",band:(s,t)=>`Within ${s}${t?" after":""}`,length:s=>s%60?`${Math.round(s)} min`:`${s/60} h`,earlier:s=>`${s} earlier`,later:s=>`${s} later`,matched:"Kept the habit",missed:"Missed",unreplayed:"Not replayed",kinds:{unseen:"Could not see",off_day:"Does not apply",upcoming:"Still to come"},around:s=>`around ${s}`,summary:(s,t,e,r)=>`Your presses ${s}, day by day. You kept the habit on ${t} of ${Q(e,"day")}.`+(r?` brAIn could not see ${Q(r,"other day")}.`:""),table:"Day by day",day:"Day",none:"None",oppositeAt:s=>`${s} (the opposite)`},$r={name:"brAIn proposals",description:"Automations that brAIn offers from your habits, with the evidence for each.",limit:"Most proposals to show",compact:"Leave out the day-by-day picture"}});function Ra(s,t){return s.connection.sendMessagePromise({type:"brain/one_offs/remove",one_off_id:t})}function Ea(s,t){return s.connection.sendMessagePromise({type:"brain/one_offs/dismiss",one_off_id:t})}var Sa=m(()=>{"use strict"});var Di,ae,Rs=m(()=>{"use strict";Di="brAIn understood",ae={pill:"One-off",said:"You said",understood:Di,readings:{queued:Di,armed:Di,fired:"What it was armed to do",refused:"As a one-off, it would have meant"},replay:"Checked against your history",whyNot:"Why not",standings:{queued:"Queued",armed:"Armed",overdue:"Overdue",fired:"It fired",refused:"Not armed"},usually:{queued:"brAIn is working out what this means.",armed:"Waiting for its moment. It runs once, then turns itself off.",fired:"It has run, and stays in your automations until you remove it.",refused:null},asked:s=>`Asked ${s}`,armed:s=>`Armed ${s}`,fired:s=>`Fired ${s}`,remove:"Remove",show:"Show the automation",dismissed:s=>`Dismissed: ${s}`}});function Es(s){return o`<div class="said">
    <p class="secondary small">${ae.said}</p>
    <h3 id="title" tabindex="-1">${s}</h3>
  </div>`}function Ss(s){let t=s.filter(([,e])=>e);return t.length?o`<dl class="parts">
    ${t.map(([e,r])=>o`<div>
          <dt class="secondary small">${e}</dt>
          <dd>${r}</dd>
        </div>`)}
  </dl>`:p}var As,Ui=m(()=>{"use strict";w();Rs();As=f`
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
`});var xd,Wt,Aa=m(()=>{"use strict";w();E();ce();O();ps();B();Ut();Sa();Rs();Ui();xd={queued:{icon:"mdi:timer-sand",tone:void 0},armed:{icon:"mdi:timer-play-outline",tone:"accent"},overdue:{icon:"mdi:timer-alert-outline",tone:"warning"},fired:{icon:"mdi:check",tone:"good"},refused:{icon:"mdi:timer-off-outline",tone:"bad"}},Wt=class extends pe{render(){let{sentence:t,understood:e,status:r,overdue:i,reason:n,note:a}=this.oneOff,l=i?"overdue":r,{icon:d,tone:u}=xd[l];return o`<article class="stack ${l}" aria-labelledby="title">
      <header>
        <ha-icon .icon=${d}></ha-icon>
        ${Es(t)} ${I(ae.standings[l],u)}
      </header>
      ${Ss([[ae.readings[r],e],[ae.whyNot,n]])}
      <p role="status">${a??ae.usually[r]}</p>
      ${this.action.renderFailure()}
      <div class="inline spread">
        <div class="inline">${this.renderAnswers()}</div>
        <span class="secondary small">${this.when}</span>
      </div>
    </article>`}get when(){let{at:t,armed_at:e,fired_at:r}=this.oneOff;return r?ae.fired(this.formats.dateTime(r)):e?ae.armed(this.formats.dateTime(e)):ae.asked(this.formats.dateTime(t))}renderAnswers(){let{status:t,entity_id:e}=this.oneOff,r=t==="armed"||t==="fired",i=()=>N(this,"hass-more-info",{entityId:e});return o`${x({label:r?ae.remove:t==="queued"?$.cancel:$.dismiss,look:"tonal",busy:this.action.running!==void 0,press:()=>this.action.run("answer",()=>r?this.removeIt():this.dismiss())})}
    ${r&&e?x({label:ae.show,press:i}):p}`}async removeIt(){let{edit_id:t,summary:e}=await Ra(this.hass,this.oneOff.id);this.answered({text:e,undo:t?ds(t):void 0})}async dismiss(){await Ea(this.hass,this.oneOff.id),this.answered({text:ae.dismissed(this.oneOff.sentence)})}};Wt.styles=[pe.styles,As,f`
      .queued {
        --row-tone: var(--secondary-text-color);
      }
      .overdue {
        --row-tone: var(--warning-color);
      }
      .fired {
        --row-tone: var(--success-color);
      }
      .refused {
        --row-tone: var(--error-color);
      }
      p:empty {
        display: none;
      }
    `],c([y({attribute:!1})],Wt.prototype,"oneOff",2),Wt=c([h("brain-one-off")],Wt)});async function Ca(s){return(await s.connection.sendMessagePromise({type:"brain/scenes/rooms"})).rooms}function Ma(s,t){return s.connection.sendMessagePromise({type:"brain/scenes/design",area_id:t})}var Pa=m(()=>{"use strict"});var me,Cs=m(()=>{"use strict";B();me={pill:"Scenes",accept:"Add the scenes",open:"Open scenes",table:"What each light does in each scene",light:"Light",off:"Off",on:"On",skipped:(s,t)=>`Skipped ${s}: ${t}`,picker:"Design scenes for a room",room:(s,t)=>`${s}, ${Q(t,"light")}`,loading:"Looking at your rooms\u2026",noRooms:"There are no areas yet. Put your lights in areas first."}});var Gt,Oa=m(()=>{"use strict";w();E();K();O();F();U();Pa();Cs();Gt=class extends C{constructor(){super(...arguments);this.action=new L(this)}render(){let{rooms:e,action:r}=this,i=r.running&&!e;return o`<details @toggle=${this.load}>
      <summary><ha-icon icon="mdi:chevron-right"></ha-icon>${me.picker}</summary>
      <div class="stack">
        ${i?o`<p class="secondary">${me.loading}</p>`:p}
        ${e?.length===0?o`<p class="secondary">${me.noRooms}</p>`:p}
        <div class="inline">${e?.map(n=>this.renderRoom(n))}</div>
        ${r.renderFailure()}
      </div>
    </details>`}renderRoom({area_id:e,name:r,lights:i}){return x({label:me.room(r,i),look:i>1?"tonal":"plain",busy:this.action.running===`design ${e}`,disabled:this.action.running!==void 0,press:()=>this.action.run(`design ${e}`,()=>this.design(e))})}get details(){return this.renderRoot.querySelector("details")}load(){this.details?.open&&this.action.run("rooms",async()=>{let e=await Ca(this.hass);this.rooms=e.sort((r,i)=>i.lights-r.lights||r.name.localeCompare(i.name))})}async design(e){let{id:r}=await Ma(this.hass,e);this.details?.removeAttribute("open"),this.dispatchEvent(new CustomEvent("brain-designed",{detail:r}))}};Gt.styles=[_,f`
      :host {
        padding: 4px 12px;
      }
      details[open] {
        padding-bottom: 8px;
      }
      .button {
        max-width: 100%;
      }
    `],c([A()],Gt.prototype,"rooms",2),Gt=c([h("brain-room-picker")],Gt)});var $e,Ms=m(()=>{"use strict";$e={pill:"Playbook",group:(s,t)=>`${s} (${t})`,rehearse:"Rehearse it",rehearsing:"Reading the house\u2026",harmless:"This is the house as it is now. Nothing was switched or sent.",message:"The message would read:",detectors:"Detectors",now:s=>`Now ${s}`}});var Ps,Ha=m(()=>{Ae();Ur();ei();Ps=At(class extends Ne{constructor(s){if(super(s),s.type!==ye.PROPERTY&&s.type!==ye.ATTRIBUTE&&s.type!==ye.BOOLEAN_ATTRIBUTE)throw Error("The `live` directive is not allowed on child or event bindings");if(!In(s))throw Error("`live` bindings can only contain a single expression")}render(s){return s}update(s,[t]){if(t===le||t===p)return t;let e=s.element,r=s.name;if(s.type===ye.PROPERTY){if(t===e[r])return le}else if(s.type===ye.BOOLEAN_ATTRIBUTE){if(!!t===e.hasAttribute(r))return le}else if(s.type===ye.ATTRIBUTE&&e.getAttribute(r)===t+"")return le;return Br(s),t}})});var Bi=m(()=>{Ha()});function Ia(s,t,e,r){return s.connection.sendMessagePromise({type:"brain/proposals/tick",proposal_id:t,entity_id:e,ticked:r})}function Da(s,t){return s.connection.sendMessagePromise({type:"brain/proposals/rehearse",proposal_id:t})}var Ni=m(()=>{"use strict"});var Ve,Ua=m(()=>{"use strict";w();E();K();O();F();U();Ni();Ms();Ve=class extends C{constructor(){super(...arguments);this.proposalId="";this.revision="";this.action=new L(this)}updated(e){e.has("revision")&&this.load()}render(){let{rehearsal:e,action:r}=this;return o`<details @toggle=${this.load}>
      <summary><ha-icon icon="mdi:chevron-right"></ha-icon>${$e.rehearse}</summary>
      <div class="stack" aria-live="polite">
        ${r.running&&!e?o`<p class="secondary">${$e.rehearsing}</p>`:p}
        ${r.renderFailure()} ${e?this.renderRehearsal(e):p}
      </div>
    </details>`}renderRehearsal({message:e,detectors:r,calls:i}){return o`<p class="secondary">${$e.harmless} ${$e.message}</p>
      <blockquote>${e}</blockquote>
      ${this.renderTable($e.detectors,r)}
      ${i.map(({label:n,targets:a})=>this.renderTable(n,a))}`}renderTable(e,r){let i=r.map(({name:n,state:a,outcome:l,outcome_label:d})=>{let u=l==="unreachable"?"bad":l==="changes"?"accent":void 0;return o`<tr>
        <th scope="row">
          ${n} ${a?o`<div class="secondary small">${$e.now(a)}</div>`:p}
        </th>
        <td class="count">${I(d,u)}</td>
      </tr>`});return o`<table>
      <caption>
        ${e}
      </caption>
      <tbody>
        ${i}
      </tbody>
    </table>`}load(){if(!this.renderRoot.querySelector("details")?.open){this.rehearsal=void 0;return}this.action.run("rehearse",async()=>{this.rehearsal=await Da(this.hass,this.proposalId)})}};Ve.styles=[_,f`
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
    `],c([y()],Ve.prototype,"proposalId",2),c([y()],Ve.prototype,"revision",2),c([A()],Ve.prototype,"rehearsal",2),Ve=c([h("brain-rehearsal")],Ve)});var wd,xt,Ba=m(()=>{"use strict";w();E();Bi();lt();K();O();F();U();Ni();Ms();Ua();wd=4,xt=class extends C{constructor(){super(...arguments);this.proposalId="";this.action=new L(this);this.queue=Promise.resolve();this.pending=new Map;this.opened=new Map}render(){let{groups:e,always:r,never:i,caveat:n}=this.playbook;return o`<div class="stack">
      <div>
        ${re(e,({role:a})=>a,a=>this.renderGroup(a))}
      </div>
      ${this.action.renderFailure()} ${ue(i,"mdi:shield-lock-outline")}
      <p class="secondary">${r} ${n}</p>
      <brain-rehearsal
        .hass=${this.hass}
        .proposalId=${this.proposalId}
        .revision=${e.map(({count:a})=>a).join()}
      ></brain-rehearsal>
    </div>`}renderGroup({role:e,label:r,count:i,targets:n}){this.opened.has(e)||this.opened.set(e,n.length<=wd||n.some(l=>l.skipped));let a=re(n,({entity_id:l})=>l,l=>this.renderTarget(l));return q($e.group(r,i),o`<ul>
        ${a}
      </ul>`,this.opened.get(e))}renderTarget({entity_id:e,name:r,ticked:i,skipped:n}){return o`<li>
      <label>
        <input
          type="checkbox"
          .checked=${Ps(this.pending.get(e)??i)}
          ?disabled=${n!==null}
          @change=${({target:a})=>this.tick(e,a.checked)}
        />
        <span class="inline">${r} ${n?I(n,"warning"):p}</span>
      </label>
    </li>`}tick(e,r){this.pending.set(e,r),this.queue=this.queue.then(async()=>{await this.action.run("tick",()=>Ia(this.hass,this.proposalId,e,r)),this.pending.get(e)===r&&this.pending.delete(e),this.requestUpdate()})}};xt.styles=[_,f`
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
    `],c([y()],xt.prototype,"proposalId",2),c([y({attribute:!1})],xt.prototype,"playbook",2),xt=c([h("brain-playbook")],xt)});var Na,kd,La,qa=m(()=>{Ae();Ur();Na="important",kd=" !"+Na,La=At(class extends Ne{constructor(s){if(super(s),s.type!==ye.ATTRIBUTE||s.name!=="style"||s.strings?.length>2)throw Error("The `styleMap` directive must be used in the `style` attribute and must be the only part in the attribute.")}render(s){return Object.keys(s).reduce((t,e)=>{let r=s[e];return r==null?t:t+`${e=e.includes("-")?e:e.replace(/(?:^(webkit|moz|ms|o)|)(?=[A-Z])/g,"-$&").toLowerCase()}:${r};`},"")}update(s,[t]){let{style:e}=s.element;if(this.ft===void 0)return this.ft=new Set(Object.keys(t)),this.render(t);for(let r of this.ft)t[r]==null&&(this.ft.delete(r),r.includes("-")?e.removeProperty(r):e[r]=null);for(let r in t){let i=t[r];if(i!=null){this.ft.add(r);let n=typeof i=="string"&&i.endsWith(kd);r.includes("-")||n?e.setProperty(r,n?i.slice(0,-11):i,n?Na:""):e[r]=i}}return le}})});var Fa=m(()=>{qa()});var Td,za,Yt,ja=m(()=>{"use strict";w();E();Fa();F();U();Cs();Td=[255,244,224],za=.7,Yt=class extends C{render(){let{moods:t,lights:e,skipped:r}=this.design,i=e.map(({name:n,cells:a})=>o`<tr>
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
            </ul>`:p}`}renderCell({on:t,rgb:e,brightness_pct:r,label:i}){let n=za+(1-za)*(r??100)/100,a=(e??Td).map(d=>Math.round(d*n)),l=r===null?me.on:this.formats.percent(r/100);return o`<td class="mood" title=${i}>
      <span
        class="swatch ${t?"":"off"}"
        role="img"
        aria-label=${i}
        style=${La({background:t?`rgb(${a.join()})`:void 0})}
      ></span>
      <span class="secondary small" aria-hidden="true">${t?l:me.off}</span>
    </td>`}};Yt.styles=[_,f`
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
    `],c([y({attribute:!1})],Yt.prototype,"design",2),Yt=c([h("brain-swatches")],Yt)});function Ed(s){let t=s.startsWith("@@")?"\u2026":s.slice(1),e=Math.min(t.search(/\S|$/)+_d,Rd),r=o`<code style="--hang: ${e}ch">${t}</code>`;switch(s[0]){case"+":return o`<ins><span class="unseen-text">${S.added}</span>${r}</ins>`;case"-":return o`<del><span class="unseen-text">${S.removed}</span>${r}</del>`;default:return o`<div class="secondary">${r}</div>`}}var _d,Rd,wt,Wa=m(()=>{"use strict";w();E();U();Ie();_d=4,Rd=16,wt=class extends X{constructor(){super(...arguments);this.text="";this.label=""}render(){return o`<p id="label" class="secondary small">${this.label}</p>
      <div class="lines" dir="ltr" role="group" aria-labelledby="label">
        ${this.text.replace(/^@@.*\r?\n/,"").trimEnd().split(/\r?\n/).map(Ed)}
      </div>`}};wt.styles=[_,f`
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
    `],c([y()],wt.prototype,"text",2),c([y()],wt.prototype,"label",2),wt=c([h("brain-diff")],wt)});var Ga,Ya=m(()=>{"use strict";w();Ga=f`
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
    gap: min(2px, 0.4%);
    height: 112px;
    isolation: isolate;
  }
  .band {
    background: color-mix(in srgb, var(--primary-color) 18%, transparent);
  }
  .plot .band {
    position: absolute;
    inset-inline: 0;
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
    z-index: 1;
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
`});function Li(s){return s.kind!=="counted"?D.kinds[s.kind]:s.matched?D.matched:D.missed}function qi(s,t){return s.presses.map(({at:r,opposite:i})=>i?D.oppositeAt(t.time(r)):t.time(r)).join(", ")||(s.kind==="unseen"?D.kinds.unseen:D.none)}function Fi(s,t){return s.firings.map(({at:r,verdict:i})=>i?`${t.time(r)} (${S.verdicts[i]})`:t.time(r)).join(", ")||(s.replayed?D.none:D.unreplayed)}function Ka(s,t){return o`<table class="small" aria-label=${D.table}>
    <thead>
      <tr>
        <th scope="col">${D.day}</th>
        <th scope="col">${D.press}</th>
        <th scope="col">${D.firing}</th>
      </tr>
    </thead>
    <tbody>
      ${[...s.days].reverse().map(e=>o`<tr>
            <th scope="row">
              ${t.day(e.date,"short")}
              <div class="secondary">${Li(e)}</div>
            </th>
            <td>${qi(e,t)}</td>
            <td>${Fi(e,t)}</td>
          </tr>`)}
    </tbody>
  </table>`}var zi=m(()=>{"use strict";w();Ie()});function Za(s){return s.kind==="counted"&&!s.replayed}function Sd(s){return s.matched?"matched":"missed"}var Kt,Va=m(()=>{"use strict";w();E();F();U();Ie();Ya();zi();Kt=class extends C{render(){let{anchor:t,label:e,reach:r,band:i,days:n}=this.strip,{formats:a}=this,l=n.filter(T=>T.kind==="counted"),d=D.summary(e??D.around(a.clock(t)),l.filter(T=>T.matched).length,l.length,n.filter(T=>T.kind==="unseen").length),[u,b]=i.map(T=>Math.max(1-T/r,0)*50),v=new Set([n[0],n.at(-1)]);return o`
      <div class="chart small secondary" dir="ltr" role="img" aria-label=${d}>
        <div class="times">${this.axis.map(T=>o`<span>${T}</span>`)}</div>
        <div class="plot">
          <div class="band" style="inset-block: ${u}% ${b}%"></div>
          ${n.map(T=>this.renderDay(T))}
        </div>
        <div class="dates">
          ${[...v].map(T=>T&&o`<span>${a.day(T.date)}</span>`)}
        </div>
      </div>
      ${this.renderLegend()}
    `}get axis(){let{anchor:t,label:e,reach:r}=this.strip;if(e===null)return[-r,0,r].map(n=>this.formats.clock(t,n));let i=D.length(r);return[D.earlier(i),e,D.later(i)]}renderDay(t){let{formats:e}=this,r=[`${e.day(t.date,"short")}: ${Li(t)}`,`${D.press}: ${qi(t,e)}`,`${D.firing}: ${Fi(t,e)}`].join(`
`);return o`<div class="day ${t.kind}" title=${r}>
      ${Za(t)?this.renderMark("unreplayed",0):p}
      ${t.firings.map(({offset:i})=>this.renderMark("firing",i))}
      ${t.presses.map(({offset:i,opposite:n})=>this.renderMark(n?"opposite":"press",i))}
      ${t.kind==="counted"?o`<i class="tally ${Sd(t)}"></i>`:p}
    </div>`}renderMark(t,e){let r=Math.min(Math.max(e/this.strip.reach,-1),1)*50+50;return o`<i class="mark ${t}" style="top: ${r}%"></i>`}renderLegend(){let{days:t,band:e}=this.strip,[r,i]=e,n=t.flatMap(d=>d.presses),a=t.filter(d=>d.kind==="counted"),l=[["press",D.press,n.some(d=>!d.opposite)],["opposite",D.opposite,n.some(d=>d.opposite)],["firing",D.firing,t.some(d=>d.firings.length>0)],["unreplayed",D.unreplayed,t.some(Za)],["band",D.band(D.length(i),r<i),!0],["matched",D.matched,a.some(d=>d.matched)],["missed",D.missed,a.some(d=>!d.matched)],...Object.entries(D.kinds).map(([d,u])=>[d,u,t.some(b=>b.kind===d)])];return o`<ul class="legend small secondary" aria-hidden="true">
      ${l.map(([d,u,b])=>b?o`<li><i class="key ${d}"></i>${u}</li>`:p)}
    </ul>`}};Kt.styles=[_,Ga],c([y({attribute:!1})],Kt.prototype,"strip",2),Kt=c([h("brain-strip")],Kt)});var Qa,ji,Zt,Xa=m(()=>{"use strict";w();E();O();F();U();Ie();Qa=864e5,ji=[["agreed","mdi:check-circle"],["nothing","mdi:minus-circle-outline"],["opposite","mdi:close-circle"]],Zt=class extends C{render(){let{started:t,ends:e,finished:r,pending:i,reason:n,summary:a,agreed:l,entities:d}=this.trial,u=Date.parse(e)-Date.parse(t),b=Math.max(Date.now()-Date.parse(t),0),v=Math.round(u/Qa),T=Math.min(Math.floor(b/Qa)+1,v),M=this.formats.dateTime(e);return o`<div class="stack">
      <div class="inline spread">
        <strong>${r?S.trialOver:S.trialDay(T,v)}</strong>
        <span class="secondary small">
          ${r?S.trialEnded(M):S.trialEnds(M)}
        </span>
      </div>
      ${Ir(S.trialProgress,r?1:b/u)}
      <p>${a} ${n&&!a.includes(n)?n:p}</p>
      ${l===null?p:this.renderVerdicts()}
      ${l!==null&&d.length?this.renderEntities():p}
      ${i?o`<p class="secondary small">${S.pending(i)}</p>`:p}
    </div>`}renderVerdicts(){return o`<ul class="inline">
      ${ji.map(([t,e])=>o`<li>
            <ha-icon class=${t} .icon=${e}></ha-icon>
            ${S.verdicts[t]} <strong>${this.trial[t]}</strong>
          </li>`)}
    </ul>`}renderEntities(){let t=ji.map(([r,i])=>{let n=S.verdicts[r];return o`<th scope="col" class="count" aria-label=${n} title=${n}>
        <ha-icon class=${r} .icon=${i}></ha-icon>
      </th>`}),e=this.trial.entities.map(r=>o`<tr>
          <th scope="row">${r.name}</th>
          ${ji.map(([i])=>o`<td class="count">${r[i]}</td>`)}
        </tr>`);return o`<table aria-label=${S.perEntity}>
      <thead>
        <tr>
          <th scope="col">${S.entity}</th>
          ${t}
        </tr>
      </thead>
      <tbody>
        ${e}
      </tbody>
    </table>`}};Zt.styles=[_,f`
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
    `],c([y({attribute:!1})],Zt.prototype,"trial",2),Zt=c([h("brain-trial")],Zt)});var Qe,Ja=m(()=>{"use strict";w();E();Rs();Ui();Ms();Ba();Cs();ja();K();ur();O();ps();Vr();Ut();gt();Wa();Ie();Va();zi();Xa();Qe=class extends pe{constructor(){super(...arguments);this.compact=!1;this.declining=!1}render(){let{hass:e,proposal:r}=this,{icon:i,title:n,evidence:a,trial:l,edits:d,diff:u,playbook:b,design:v,one_off:T}=r,M=this.compact?null:r.strip,{failure:P}=this.action,Z=P?.of==="accept"&&P.code==="refused"&&!d?.removes,_e=o`<brain-code .text=${r.yaml} .label=${S.yaml}></brain-code>`;return o`<article class="stack" aria-labelledby="title">
      <header>
        <ha-icon .icon=${i}></ha-icon>
        ${this.renderTitle()}
      </header>
      ${T?this.renderUnderstanding(T.understood):o`<p>${a}</p>`}
      ${this.renderExpectation()}
      ${M?o`<brain-strip .hass=${e} .strip=${M}></brain-strip>`:p}
      ${M&&r.shape==="interval"?o`<p class="secondary">${S.outlasted}</p>`:p}
      ${b?o`<brain-playbook .hass=${e} .proposalId=${r.id} .playbook=${b}></brain-playbook>`:p}
      ${v?o`<brain-swatches .hass=${e} .design=${v}></brain-swatches>`:p}
      ${T?p:this.renderComparison()??this.renderReplay()}
      ${u?o`<brain-diff .text=${u} .label=${S.diff(d?.name??n)}></brain-diff>`:p}
      ${l?o`<brain-trial .hass=${e} .trial=${l}></brain-trial>`:p}
      <div class="details">
        ${M?q(D.table,Ka(M,this.formats)):p}
        ${Z||u||d?.removes?p:q(S.yaml,_e)}
      </div>
      ${this.action.renderFailure()}
      ${Z?o`<p>${d?S.changeByHand:S.addByHand}</p>
              ${_e}`:p}
      ${this.declining?this.renderDecline():this.renderAnswers()}
    </article>`}renderTitle(){let{title:e,trial:r,edits:i,playbook:n,design:a,one_off:l}=this.proposal;return l?o`${Es(l.sentence)} ${I(ae.pill,"accent")}`:o`<div class="inline">
      <h3 id="title" tabindex="-1">${e}</h3>
      ${n?I($e.pill,"bad"):p}
      ${a?I(me.pill,"accent"):p}
      ${i?I(i.removes?S.removesRule:S.editsRule,"warning"):p}
      ${r?I(r.finished?S.trialOver:S.onTrial,"accent"):p}
    </div>`}renderUnderstanding(e){let{replay:r}=this.proposal;return Ss([[ae.understood,e],[ae.replay,r&&[r.summary,...r.notes].join(" ")]])}renderComparison(){let{comparison:e,replay:r}=this.proposal;if(!e)return;let i=n=>n===null?S.unknown:this.formats.number(n);return o`${xe([[S.before,i(e.before)],[S.after,i(e.after)]])}
      <p class="secondary">${[e.summary,...r?.notes??[]].join(" ")}</p>`}renderExpectation(){let{expected_agreement:e,edits:r}=this.proposal;return e===null||r?.removes?p:o`<p class="expected">${S.expected(this.formats.percent(e))}</p>`}renderReplay(){let{replay:e}=this.proposal,r=e?[e.summary,...e.notes]:[];return r.length?o`<p class="secondary">${r.join(" ")}</p>`:p}renderAnswers(){let{running:e}=this.action,r=e!==void 0,{status:i,edits:n,design:a,one_off:l,trial_refusal:d}=this.proposal,u=i==="trialling",b=u?S.keep:S.enable,v=n?.removes?S.remove:S.change,T=u||!!(d??l);return o`${d&&!u?ue(d):p}
      <div class="answers inline">
        ${T?p:x({label:S.try,look:"filled",busy:e==="trial",disabled:r,press:()=>this.action.run("trial",()=>ho(this.hass,this.proposal.id))})}
        ${x({label:n?v:a?me.accept:b,look:T?"filled":"tonal",busy:e==="accept",disabled:r,press:()=>this.action.run("accept",()=>this.accept())})}
        ${x({id:"decline",label:S.decline,busy:e==="decline",disabled:r,press:()=>l?this.action.run("decline",()=>this.decline("")):this.declining=!0})}
      </div>`}renderDecline(){return o`<brain-note-form
      .wording=${S.note}
      .busy=${this.action.running==="decline"}
      @brain-confirm=${({detail:e})=>this.action.run("decline",()=>this.decline(e))}
      @brain-cancel=${this.cancelDecline}
    ></brain-note-form>`}async accept(){let{id:e,config:r,edits:i}=this.proposal,{edit_id:n,summary:a}=await fo(this.hass,e),l=Array.isArray(r)?{label:me.open,href:"/config/scene/dashboard"}:{label:S.openAutomation,href:`/config/automation/edit/${encodeURIComponent(r.id??"")}`};this.answered({text:a,undo:ds(n),...i?.removes?{}:{link:l}})}async decline(e){await go(this.hass,this.proposal.id,e),this.answered({text:S.declined(this.proposal.title)})}cancelDecline(){this.declining=!1,this.focusOn("#decline")}};Qe.styles=[pe.styles,As,f`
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
      .expected {
        margin-top: -8px;
        font-weight: 500;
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
    `],c([y({attribute:!1})],Qe.prototype,"proposal",2),c([y({type:Boolean})],Qe.prototype,"compact",2),c([A()],Qe.prototype,"declining",2),Qe=c([h("brain-proposal")],Qe)});var Vt,Wi=m(()=>{"use strict";w();E();lt();Oi();ui();ce();Aa();Oa();mi();O();B();we();fe();gt();Ie();fs();Ja();Vt=class extends ve{constructor(){super("brain-one-off, brain-guess, brain-proposal");this.compact=!1;this.name=S.name;this.topic=Bt}renderBoard({proposals:e,one_offs:r,questions:i,status:n}){let a=e.filter(({one_off:P})=>P),l=e.filter(({one_off:P})=>!P),d=l.slice(0,this.limit),u=n.phase==="ready",b=n.explanation.map(P=>o`<p class="secondary">${P}</p>`),v=n.withdrawn.map(({title:P,reason:Z})=>o`<p class="secondary">${S.withdrawn(P,Z)}</p>`),T=this.renderQueue(n.queued),M=[v,d.length?b:p,T];return o`
      <p class="unseen-text" role="status">${u?S.waitingCount(e.length):""}</p>
      ${this.embedded||n.phase==="unloaded"?p:this.frame(this.renderRequests(u))}
      ${this.renderRows(a)}
      ${re(r,({id:P})=>P,P=>this.frame(this.renderOneOff(P)))}
      ${re(i,({id:P})=>P,P=>this.frame(this.renderQuestion(P)))}
      ${this.renderRows(d)}
      ${d.length||a.length?p:this.frame(this.renderStatus(n))}
      ${this.renderFooter(n,d.length,l.length,M)}
    `}answered(e){super.answered(e),e.detail.undo&&N(this,"brain-toast")}renderRequests(e){return o`<brain-ask-bar
        .hass=${this.hass}
        tab=${Bt}
        @brain-designed=${this.showDesign}
      ></brain-ask-bar>
      ${e?this.renderPicker():p}`}renderPicker(){return o`<brain-room-picker
      .hass=${this.hass}
      @brain-designed=${this.showDesign}
    ></brain-room-picker>`}async showDesign({detail:e}){await new Promise(requestAnimationFrame);let i=[...this.renderRoot.querySelectorAll("brain-proposal")].find(({proposal:n})=>n.id===e);i?.focus({preventScroll:!0}),i?.scrollIntoView({block:"center"})}renderOneOff(e){return o`<brain-one-off
      .hass=${this.hass}
      .oneOff=${e}
      @brain-answered=${this.answered}
    ></brain-one-off>`}renderQuestion(e){let r=this.titles;return o`<brain-guess
      .hass=${this.hass}
      .guess=${e}
      @brain-answered=${({detail:i})=>this.showOutcome(i,r)}
    ></brain-guess>`}get titles(){let e=this.board.is==="loaded"?this.board.data:void 0;return{offered:e?.proposals.map(({title:r})=>r)??[],queued:e?.status.queued??[]}}async showOutcome(e,r){await new Promise(requestAnimationFrame);let i=u=>![...r.offered,...r.queued].includes(u),[n,a]=[this.titles.offered.filter(i),this.titles.queued.filter(i)],l=n.length?n:a,d=l.length?S.brought(l,!n.length):"";se({text:`${e.text} ${d}`.trim(),topic:Bt})}renderQueue(e){return e.length?q(S.queued(e.length),o`<div class="queue stack">
        <ul>
          ${e.map(r=>o`<li>${r}</li>`)}
        </ul>
        <p class="secondary">${S.queuedHelp}</p>
      </div>`):p}renderRows(e){return re(e,({id:r})=>r,r=>this.frame(this.renderRow(r)))}renderRow(e){return o`<brain-proposal
      .hass=${this.hass}
      .proposal=${e}
      .compact=${this.compact}
      @brain-answered=${this.answered}
    ></brain-proposal>`}renderStatus(e){let r=e.explanation.map(n=>o`<p>${n}</p>`),i=e.near_misses;switch(e.phase){case"starting":return j($.starting,r);case"unloaded":return Dt();case"reading":return j($.reading,o`<p>${S.readingDetail}</p>
            ${e.progress===null?p:Ir($.reading,e.progress)}`);case"ready":return o`${j(S.empty,r,"mdi:lightbulb-on-outline")}
        ${i.length?o`<div class="misses">
                ${q(S.nearMisses(i.length),Ft(i))}
              </div>`:p}`}}};Vt.styles=[ve.styles,f`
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
    `],c([y({type:Boolean})],Vt.prototype,"compact",2),Vt=c([h("brain-proposal-list")],Vt)});var k,Xe=m(()=>{"use strict";B();k={name:"Replay",intro:"See when an automation would have fired, going by your history. Nothing is run.",source:"What to replay",own:"One of yours",paste:"Paste YAML",search:"Search your automations",automations:"Your automations",off:"Off",noAutomations:"You have no automations yet. Paste one to try it out.",noMatch:"No automation has that name.",more:s=>`${s} more. Type to narrow the list.`,yaml:"The YAML of one automation",example:`triggers:
  - trigger: sun
    event: sunset`,run:"Replay it",period:"How far back",days:s=>Q(s,"day"),running:"Replaying your history",refused:"brAIn cannot replay this automation",pasted:"Pasted automation",open:"Open automation",window:(s,t)=>`Replayed from ${s} to ${t}.`,late:"The history does not reach further back.",atMost:s=>`At most ${s}`,cut:(s,t,e)=>`Only the newest ${t} of ${e} ${s} are drawn and listed. The counts are whole.`,firings:"firings",stops:"stopped triggers",fired:"Would have fired",stopped:"Stopped",byConditions:"Stopped by a condition",byMode:"Dropped while already running",byCondition:s=>`Stopped by condition ${s}`,show:"Show on the timeline",unseen:"Could not see",undrawn:"Not all drawn",weekend:"Weekend",picture:"Days across, time of day down. The tables below give the same.",trigger:"Trigger",condition:"Condition",firedColumn:"Fired",byDay:"Day by day",day:"Day",partly:"partly seen",eachTime:"Each time"}});function kt(s,t){return s.states[t]?.attributes.friendly_name??t}var Gi,Je,el=m(()=>{"use strict";w();E();Bi();ce();O();F();ke();U();Xe();Gi=50;Je=class extends C{constructor(){super(...arguments);this.active=0}get all(){let{hass:e}=this,{compare:r}=new Intl.Collator(e.locale.language,{numeric:!0});return Object.keys(e.states).filter(i=>i.startsWith("automation.")).sort((i,n)=>r(kt(e,i),kt(e,n)))}get isOpen(){return this.query!==void 0||!this.value}render(){let{all:e,isOpen:r}=this;if(!e.length)return o`<p class="secondary">${k.noAutomations}</p>`;let i=(this.query??"").toLowerCase().split(/\s+/),n=e.filter(d=>{let u=`${kt(this.hass,d)} ${d}`.toLowerCase();return i.every(b=>u.includes(b))}),a=r?n.slice(0,Gi):[],l=n.length>Gi?k.more(n.length-Gi):"";return o`<div class="search">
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
          .value=${Ps(this.query??(this.value?kt(this.hass,this.value):""))}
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
      <span>${kt(this.hass,e)}</span>
      ${this.hass.states[e]?.state==="off"?I(k.off):p}
    </li>`}onKey(e,r){if(e.isComposing)return;let i={ArrowDown:1,ArrowUp:-1}[e.key],n=r[this.active];if(i){if(e.preventDefault(),!this.isOpen)return this.find("");this.active=(this.active+i+r.length)%(r.length||1),this.renderRoot.querySelector(`#option-${this.active}`)?.scrollIntoView({block:"nearest"})}else e.key==="Enter"&&n?this.pick(n):e.key==="Escape"&&this.find(void 0)}find(e){this.query=e,this.active=0}pick(e){this.find(void 0),N(this,"brain-pick",e)}};Je.styles=[_,J,f`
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
    `],c([y()],Je.prototype,"value",2),c([A()],Je.prototype,"query",2),c([A()],Je.prototype,"active",2),Je=c([h("brain-automation-picker")],Je)});function tl(s){let t=new Map(s.triggers.map(({index:n,label:a})=>[n,a])),e=new Map(s.conditions.map(({index:n,label:a})=>[n,a])),r=n=>typeof n!="number"?n==="fired"?k.fired:k.byMode:`${k.byCondition(n+1)}: ${e.get(n)}`,i=(n,a,l)=>({at:n,outcome:l,trigger:t.get(a??-1)??"",verdict:r(l)});return[...s.firings.map((n,a)=>i(n,s.fired_by[a],"fired")),...s.stopped.map(({at:n,trigger:a,condition:l})=>i(n,a,l??"dropped"))].sort((n,a)=>Date.parse(a.at)-Date.parse(n.at))}function Hs(s){return[{kind:k.firings,times:s.firings,total:s.count??0},{kind:k.stops,times:s.stopped.map(({at:e})=>e),total:s.stopped_count??0}].filter(({times:e,total:r})=>e.length<r).map(({kind:e,times:r,total:i})=>({kind:e,total:i,shown:r.length,since:r[0]??s.end}))}function Ki(s,t){let e=Date.parse(s.end)-t*Be;return Date.parse(s.start)-e>6e4?e:void 0}function rl(s,t,e){let r=Ki(s,t),i=r??s.start,a=[...r?[{start:r,end:s.start}]:[],...s.gaps].map(l=>Os(l.start,l.end,e));return[...Os(i,s.end,e)].map(([l,d])=>({date:l,asked:d,unseen:a.map(u=>u.get(l)).filter(u=>u!==void 0)}))}function Os(s,t,e){let[r,i]=[e.place(s),e.place(t)],n=new Map;for(let a=r.date;a<=i.date;a=nr(a,1)){let l=a===r.date?r.minute:0;n.set(a,[l,Math.max(l,a===i.date?i.minute:Yi)])}return n}function sl({asked:[s,t],unseen:e}){return e.length>0&&e.reduce((r,[i,n])=>r+n-i,0)>=t-s}var Yi,Is=m(()=>{"use strict";St();Xe();Yi=1440});function il({triggers:s},t){return Zi([k.trigger,k.firedColumn,k.stopped],s.map(({index:e,label:r,fired:i,stopped:n})=>[`${e+1}. ${r}`,[i,n]]),t)}function nl({conditions:s},t){return Zi([k.condition,k.stopped],s.map(({index:e,label:r,stopped:i})=>[`${e+1}. ${r}`,[i]]),t)}function ol({days:s},t,e){let r=t.map(i=>{let n=e.day(i.date,"short"),{fired:a=0,stopped:l=0}=s.find(({date:d})=>d===i.date)??{};return sl(i)&&!a&&!l?[n]:[i.unseen.length?`${n} (${k.partly})`:n,[a,l]]});return Zi([k.day,k.firedColumn,k.stopped],r.reverse(),e)}function Zi([s,...t],e,r){return e.length?o`<table aria-label=${s??p}>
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
  </table>`:p}var al=m(()=>{"use strict";w();Xe();Is()});function ll({outcome:s}){return typeof s=="number"?"stopped":s}function dl(s){return new Date(s).getUTCDay()%6===0}function Qi(s){return`${s/Yi*100}%`}function Vi(s,t){if(!t)return p;let[e,r]=t;return o`<i
    class="shade ${s}"
    style="top: ${Qi(e)}; height: ${Qi(r-e)}"
  ></i>`}var Ad,Cd,et,pl=m(()=>{"use strict";w();E();F();U();Xe();Is();Ad=[0,6,12,18,24],Cd=4,et=class extends C{constructor(){super(...arguments);this.columns=[];this.marks=[]}render(){let{columns:e,formats:r,replay:i}=this,n=new Map(e.map(({date:u})=>[u,[]]));for(let u of this.marks){let{date:b,minute:v}=r.place(u.at);n.get(b)?.push(this.renderMark(u,v))}let[a]=Hs(i).sort((u,b)=>Date.parse(b.since)-Date.parse(u.since)),l=a&&Os(i.start,a.since,r),d=Math.ceil(e.length/Cd);return o`
      <div
        class="chart small secondary"
        dir="ltr"
        role="img"
        aria-label="${i.summary} ${k.picture}"
      >
        <div class="times">
          ${Ad.map(u=>o`<span>${r.clock("00:00",u*60)}</span>`)}
        </div>
        <div class="plot">
          ${e.map(({date:u,asked:b,unseen:v},T)=>o`<div class="day" title=${r.day(u,"short")}>
                ${Vi(dl(u)?"asked weekend":"asked",b)}
                ${Vi("undrawn",l?.get(u))}
                ${v.map(M=>Vi("unseen",M))} ${n.get(u)}
                ${T%d===Math.floor((d-1)/2)?o`<span class="date">${r.day(u)}</span>`:p}
              </div>`)}
        </div>
      </div>
      ${this.renderLegend(l!==void 0)}
    `}renderMark(e,r){return o`<i
      class="mark ${ll(e)}"
      style="top: ${Qi(r)}"
      title="${this.formats.dateTime(e.at)}&#10;${e.trigger}&#10;${e.verdict}"
    ></i>`}renderLegend(e){let r=new Set(this.marks.map(ll));this.columns.some(({unseen:n})=>n.length)&&r.add("unseen"),this.columns.some(({date:n})=>dl(n))&&r.add("weekend"),e&&r.add("undrawn");let i=Object.entries({fired:k.fired,stopped:k.byConditions,dropped:k.byMode,unseen:k.unseen,undrawn:k.undrawn,weekend:k.weekend});return o`<ul class="inline small secondary" aria-hidden="true">
      ${i.map(([n,a])=>r.has(n)?o`<li><i class="key ${n}"></i>${a}</li>`:p)}
    </ul>`}};et.styles=[_,f`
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
    `],c([y({attribute:!1})],et.prototype,"replay",2),c([y({attribute:!1})],et.prototype,"columns",2),c([y({attribute:!1})],et.prototype,"marks",2),et=c([h("brain-timeline")],et)});var cl,De,ml=m(()=>{"use strict";w();E();K();O();F();ke();Pi();B();cr();U();Xe();Is();al();pl();cl=20,De=class extends C{constructor(){super(...arguments);this.offset=0}willUpdate(e){e.has("replay")&&this.narrow(void 0)}render(){let{replay:e,formats:r,only:i}=this,n=rl(e,this.days,r),a=tl(e).filter(({outcome:d})=>i===void 0||d===i),l=[k.window(r.dateTime(e.start),r.dateTime(e.end))];return Ki(e,this.days)&&l.push(k.late),o`<div class="stack">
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
      ${Hs(e).map(({kind:d,shown:u,total:b})=>ue(k.cut(d,r.number(u),r.number(b))))}
      ${il(e,r)} ${nl(e,r)}
      <div>
        ${a.length?q(k.eachTime,this.renderMarks(a)):p}
        ${q(k.byDay,ol(e,n,r))}
        ${ms(e.gaps,r)}
      </div>
    </div>`}renderFigures(){let{replay:e,formats:r}=this,i=r.number(e.count??0),n=e.conditions.reduce((l,{stopped:d})=>l+d,0),a=[[k.fired,e.upper_bound?k.atMost(i):i]];return e.conditions.length&&a.push([k.byConditions,r.number(n)]),e.dropped_count&&a.push([k.byMode,r.number(e.dropped_count)]),xe(a)}renderChips(){let{count:e,conditions:r,dropped_count:i}=this.replay,a=[["fired",k.firedColumn,e],...r.map(({index:l,stopped:d})=>[l,k.byCondition(l+1),d]),["dropped",k.byMode,i]].filter(([,,l])=>l).map(([l,d])=>({value:l,label:d}));return a.length<2?p:(a.unshift({value:void 0,label:$.all}),ut(k.show,a,this.only,l=>this.narrow(l)))}renderMarks(e){let{formats:r,offset:i}=this,n=a=>this.offset=a;return o`<ul aria-label=${k.eachTime}>
        ${e.slice(i,i+cl).map(({at:a,trigger:l,verdict:d})=>o`<li>
              <p>${d}</p>
              <p class="secondary small">
                ${r.day(r.place(a).date,"short")}, ${r.time(a,"2-digit")} ·
                ${l}
              </p>
            </li>`)}
      </ul>
      ${Ge({offset:i,size:cl,total:e.length,turn:n},r)}`}narrow(e){this.only=e,this.offset=0}};De.styles=[_,J,f`
      li {
        padding: 6px 0;
      }
      li + li {
        border-top: 1px solid var(--divider-color);
      }
      .count {
        width: 72px;
      }
    `],c([y({attribute:!1})],De.prototype,"replay",2),c([y({attribute:!1})],De.prototype,"days",2),c([A()],De.prototype,"only",2),c([A()],De.prototype,"offset",2),De=c([h("brain-replay-result")],De)});var ul,Md,hl,Ds,Ue,fl=m(()=>{"use strict";w();E();K();O();F();ke();we();de();U();Xe();el();ml();ul="/brain/replay",Md=[1,7,14,30],hl=["location-changed","popstate"],Ds="",Ue=class extends C{constructor(){super(...arguments);this.pasting=!1;this.days=14;this.replay=new Y(this,async(e,r)=>{let{request:i}=this;i&&r(await e.sendMessagePromise({type:"brain/replay",...i}))});this.followAddress=()=>{let e=new URLSearchParams(location.search).get("entity_id")||void 0;location.pathname.startsWith(ul)&&e!==this.entityId&&this.ask({entityId:e,pasting:!1})}}get request(){let{days:e,entityId:r,yaml:i}=this;return this.pasting?i===void 0?void 0:{yaml:i,days:e}:r?{entity_id:r,days:e}:void 0}connectedCallback(){super.connectedCallback();for(let e of hl)window.addEventListener(e,this.followAddress);this.followAddress()}disconnectedCallback(){super.disconnectedCallback();for(let e of hl)window.removeEventListener(e,this.followAddress)}render(){let e=[{value:!1,label:k.own},{value:!0,label:k.paste}],r=Md.map(i=>({value:i,label:k.days(i)}));return o`<div class="stack">
      <ha-card>
        <div class="body stack">
          <p class="secondary">${k.intro}</p>
          ${ut(k.source,e,this.pasting,i=>this.ask({pasting:i}))}
          ${this.pasting?this.renderPaste():this.renderPicker()}
          <p class="period secondary small" aria-hidden="true">${k.period}</p>
          <div class="inline spread">
            ${ut(k.period,r,this.days,i=>this.ask({days:i}))}
            ${this.pasting?x({label:k.run,look:"filled",busy:this.isRunning,press:()=>this.ask({yaml:Ds})}):p}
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
      @brain-pick=${({detail:e})=>{history.replaceState(history.state,"",`${ul}?entity_id=${e}`),this.ask({entityId:e})}}
    ></brain-automation-picker>`}renderPaste(){return o`<textarea
      dir="ltr"
      wrap="off"
      spellcheck="false"
      autocapitalize="off"
      autocomplete="off"
      aria-label=${k.yaml}
      placeholder=${k.example}
      .value=${Ds}
      @input=${e=>Ds=ge(e)}
      @keydown=${({key:e,ctrlKey:r,metaKey:i})=>{e==="Enter"&&(r||i)&&this.ask({yaml:Ds})}}
    ></textarea>`}renderAnswer(){let{state:e}=this.replay;if(e.is==="loading")return j(k.running);if(e.is==="failed"&&["refused","not_found"].includes(e.code))return o`<div class="body">${Me(e.message)}</div>`;if(e.is!=="loaded")return he(e,()=>this.ask({}));let{hass:r,days:i}=this,{data:n}=e;if(!n.replayable)return j(k.refused,o`<p>${n.reason}</p>`,"mdi:help-circle-outline");let a=this.pasting?void 0:this.entityId,l=a&&r.states[a]?.attributes.id;return o`<section class="body" aria-labelledby="title">
      <header class="inline spread">
        <h3 id="title">${a?kt(r,a):k.pasted}</h3>
        ${l?o`<a class="roomy" href="/config/automation/edit/${encodeURIComponent(l)}">${k.open}</a>`:p}
      </header>
      <brain-replay-result .hass=${r} .replay=${n} .days=${i}></brain-replay-result>
    </section>`}ask(e){Object.assign(this,e),this.replay.restart()}};Ue.styles=[_,J,f`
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
    `],c([A()],Ue.prototype,"pasting",2),c([A()],Ue.prototype,"entityId",2),c([A()],Ue.prototype,"yaml",2),c([A()],Ue.prototype,"days",2),Ue=c([h("brain-replay-view")],Ue)});var Us,gl=m(()=>{"use strict";w();Jr();xo();ie();pa();Pe();ki();mr();ba();ks();_a();Ie();Wi();Xe();fl();Us=[{path:"proposals",label:S.name,count:({proposals:s})=>s.data?.proposals.filter(({one_off:t})=>!t).length,render:(s,{proposals:t})=>o`<brain-proposal-list
        .hass=${s}
        .board=${t.state}
        @brain-retry=${()=>t.refresh()}
      ></brain-proposal-list>`},{path:"findings",label:R.name,count:({findings:{data:s}})=>s&&s.findings.length+s.guesses.length,render:(s,{findings:t})=>o`<brain-finding-list
        .hass=${s}
        .board=${t.state}
        @brain-retry=${()=>t.refresh()}
      ></brain-finding-list>`},{path:"insights",label:G.name,render:s=>o`<brain-insights-view .hass=${s}></brain-insights-view>`},{path:"replay",label:k.name,render:s=>o`<brain-replay-view .hass=${s}></brain-replay-view>`},{path:"activity",label:W.name,render:s=>o`<brain-activity-view .hass=${s}></brain-activity-view>`},{path:"memory",label:te.name,render:s=>o`<brain-memory-view .hass=${s}></brain-memory-view>`},{path:"diagnostics",label:g.name,render:s=>o`<brain-diagnostics-view .hass=${s}></brain-diagnostics-view>`}]});var Tt,bl=m(()=>{"use strict";w();E();pt();ce();gt();O();F();Js();de();U();ni();Ti();bo();gl();Tt=class extends C{constructor(){super(...arguments);this.narrow=!1;this.boards={proposals:new Y(this,je),findings:new Y(this,It)}}get tab(){let e=this.route?.path.split("/")[1];return Us.find(r=>r.path===e)??Us[0]}render(){let{hass:e,tab:r,boards:i}=this,n=Us.map(({path:l,label:d,count:u})=>({path:l,label:d,count:u?.(i)})),a=this.narrow||e.dockedSidebar==="always_hidden";return o`
      <header>
        <div class="toolbar">
          ${a&&!e.kioskMode?at("mdi:menu",We.menu,()=>N(this,"hass-toggle-menu")):p}
          <h1>${We.name}</h1>
          <a
            class="button icon"
            href=${Or}
            aria-label=${We.settings}
            title=${We.settings}
            ><ha-icon icon="mdi:cog-outline"></ha-icon
          ></a>
        </div>
        <brain-tab-bar .links=${n} .current=${r.path}></brain-tab-bar>
      </header>
      <main tabindex="-1" aria-label=${r.label} @brain-toast=${this.focusToast}>
        <div class="stack">
          <h2 class="unseen-text">${r.label}</h2>
          ${Dr(e)} ${r.render(e,i)}
        </div>
        <brain-toaster .hass=${e}></brain-toaster>
      </main>
    `}updated(e){let r=e.get("route");r&&r.path!==this.route?.path&&(this.scrollTop=0)}focusToast(){this.renderRoot.querySelector("brain-toaster")?.focusNewest()}};Tt.styles=[_,f`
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
    `],c([y({type:Boolean})],Tt.prototype,"narrow",2),c([y({attribute:!1})],Tt.prototype,"route",2),Tt=c([h("brain-panel")],Tt)});var $l,yl,Pd,vl,Bs,xl=m(()=>{"use strict";w();E();Vs();oi();li();pi();de();gt();Ie();Wi();$l="brain-proposals-card",yl=Fr({max_proposals:qr($r.limit),compact:ai($r.compact)}),Pd=9,vl=5,Bs=class extends Fe{constructor(){super();this.board=new Y(this,je);this.form=yl;this.topic=Bt;new jr(this,()=>this.board.data?.questions.map(({id:e})=>e)??[])}static getConfigForm(){return yl}static getStubConfig(){return{title:S.name}}rowsSize({proposals:e,one_offs:r,questions:i}){let{compact:n,max_proposals:a}=this.config,l=e.filter(({one_off:b})=>!b),d=l.slice(0,a).length*(n?vl:Pd),u=e.length-l.length+r.length+i.length;return d+u*vl}hasNothingToSay(e){let r=e.one_offs.filter(({status:i,overdue:n})=>i!=="armed"||n);return super.hasNothingToSay({...e,one_offs:r})}renderList(){return o`<brain-proposal-list
      embedded
      .hass=${this.hass}
      .board=${this.board.state}
      .compact=${this.config.compact??!1}
      .limit=${this.config.max_proposals}
    ></brain-proposal-list>`}};Bs=c([h($l)],Bs);Pr({type:$l,name:$r.name,description:$r.description})});var Od={};var wl=m(()=>{"use strict";uo();bl();xl()});customElements.whenDefined("home-assistant").then(async()=>{customElements.get("brain-panel")||await Promise.resolve().then(()=>(wl(),Od))});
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
