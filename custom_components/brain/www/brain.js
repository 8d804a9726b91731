var Ao=Object.defineProperty;var Co=Object.getOwnPropertyDescriptor;var h=(s,t,e)=>()=>{if(e)throw e[0];try{return s&&(t=s(s=0)),t}catch(r){throw e=[r],r}};var c=(s,t,e,r)=>{for(var i=r>1?void 0:r?Co(t,e):t,n=s.length-1,o;n>=0;n--)(o=s[n])&&(i=(r?o(t,e,i):o(i))||i);return r&&i&&Ao(t,e,i),i};var qt,jt,Vr,Vs,kt,Zs,x,Js,Zr,Jr=h(()=>{qt=globalThis,jt=qt.ShadowRoot&&(qt.ShadyCSS===void 0||qt.ShadyCSS.nativeShadow)&&"adoptedStyleSheets"in Document.prototype&&"replace"in CSSStyleSheet.prototype,Vr=Symbol(),Vs=new WeakMap,kt=class{constructor(t,e,r){if(this._$cssResult$=!0,r!==Vr)throw Error("CSSResult is not constructable. Use `unsafeCSS` or `css` instead.");this.cssText=t,this.t=e}get styleSheet(){let t=this.o,e=this.t;if(jt&&t===void 0){let r=e!==void 0&&e.length===1;r&&(t=Vs.get(e)),t===void 0&&((this.o=t=new CSSStyleSheet).replaceSync(this.cssText),r&&Vs.set(e,t))}return t}toString(){return this.cssText}},Zs=s=>new kt(typeof s=="string"?s:s+"",void 0,Vr),x=(s,...t)=>{let e=s.length===1?s[0]:t.reduce((r,i,n)=>r+(o=>{if(o._$cssResult$===!0)return o.cssText;if(typeof o=="number")return o;throw Error("Value passed to 'css' function must be a 'css' function result: "+o+". Use 'unsafeCSS' to pass non-literal values, but take care to ensure page security.")})(i)+s[n+1],s[0]);return new kt(e,s,Vr)},Js=(s,t)=>{if(jt)s.adoptedStyleSheets=t.map(e=>e instanceof CSSStyleSheet?e:e.styleSheet);else for(let e of t){let r=document.createElement("style"),i=qt.litNonce;i!==void 0&&r.setAttribute("nonce",i),r.textContent=e.cssText,s.appendChild(r)}},Zr=jt?s=>s:s=>s instanceof CSSStyleSheet?(t=>{let e="";for(let r of t.cssRules)e+=r.cssText;return Zs(e)})(s):s});var Mo,Oo,Po,Do,Ho,Io,Wt,Xs,Bo,Uo,Tt,_t,Gt,Qs,he,St=h(()=>{Jr();Jr();({is:Mo,defineProperty:Oo,getOwnPropertyDescriptor:Po,getOwnPropertyNames:Do,getOwnPropertySymbols:Ho,getPrototypeOf:Io}=Object),Wt=globalThis,Xs=Wt.trustedTypes,Bo=Xs?Xs.emptyScript:"",Uo=Wt.reactiveElementPolyfillSupport,Tt=(s,t)=>s,_t={toAttribute(s,t){switch(t){case Boolean:s=s?Bo:null;break;case Object:case Array:s=s==null?s:JSON.stringify(s)}return s},fromAttribute(s,t){let e=s;switch(t){case Boolean:e=s!==null;break;case Number:e=s===null?null:Number(s);break;case Object:case Array:try{e=JSON.parse(s)}catch{e=null}}return e}},Gt=(s,t)=>!Mo(s,t),Qs={attribute:!0,type:String,converter:_t,reflect:!1,useDefault:!1,hasChanged:Gt};Symbol.metadata??=Symbol("metadata"),Wt.litPropertyMetadata??=new WeakMap;he=class extends HTMLElement{static addInitializer(t){this._$Ei(),(this.l??=[]).push(t)}static get observedAttributes(){return this.finalize(),this._$Eh&&[...this._$Eh.keys()]}static createProperty(t,e=Qs){if(e.state&&(e.attribute=!1),this._$Ei(),this.prototype.hasOwnProperty(t)&&((e=Object.create(e)).wrapped=!0),this.elementProperties.set(t,e),!e.noAccessor){let r=Symbol(),i=this.getPropertyDescriptor(t,r,e);i!==void 0&&Oo(this.prototype,t,i)}}static getPropertyDescriptor(t,e,r){let{get:i,set:n}=Po(this.prototype,t)??{get(){return this[e]},set(o){this[e]=o}};return{get:i,set(o){let d=i?.call(this);n?.call(this,o),this.requestUpdate(t,d,r)},configurable:!0,enumerable:!0}}static getPropertyOptions(t){return this.elementProperties.get(t)??Qs}static _$Ei(){if(this.hasOwnProperty(Tt("elementProperties")))return;let t=Io(this);t.finalize(),t.l!==void 0&&(this.l=[...t.l]),this.elementProperties=new Map(t.elementProperties)}static finalize(){if(this.hasOwnProperty(Tt("finalized")))return;if(this.finalized=!0,this._$Ei(),this.hasOwnProperty(Tt("properties"))){let e=this.properties,r=[...Do(e),...Ho(e)];for(let i of r)this.createProperty(i,e[i])}let t=this[Symbol.metadata];if(t!==null){let e=litPropertyMetadata.get(t);if(e!==void 0)for(let[r,i]of e)this.elementProperties.set(r,i)}this._$Eh=new Map;for(let[e,r]of this.elementProperties){let i=this._$Eu(e,r);i!==void 0&&this._$Eh.set(i,e)}this.elementStyles=this.finalizeStyles(this.styles)}static finalizeStyles(t){let e=[];if(Array.isArray(t)){let r=new Set(t.flat(1/0).reverse());for(let i of r)e.unshift(Zr(i))}else t!==void 0&&e.push(Zr(t));return e}static _$Eu(t,e){let r=e.attribute;return r===!1?void 0:typeof r=="string"?r:typeof t=="string"?t.toLowerCase():void 0}constructor(){super(),this._$Ep=void 0,this.isUpdatePending=!1,this.hasUpdated=!1,this._$Em=null,this._$Ev()}_$Ev(){this._$ES=new Promise(t=>this.enableUpdating=t),this._$AL=new Map,this._$E_(),this.requestUpdate(),this.constructor.l?.forEach(t=>t(this))}addController(t){(this._$EO??=new Set).add(t),this.renderRoot!==void 0&&this.isConnected&&t.hostConnected?.()}removeController(t){this._$EO?.delete(t)}_$E_(){let t=new Map,e=this.constructor.elementProperties;for(let r of e.keys())this.hasOwnProperty(r)&&(t.set(r,this[r]),delete this[r]);t.size>0&&(this._$Ep=t)}createRenderRoot(){let t=this.shadowRoot??this.attachShadow(this.constructor.shadowRootOptions);return Js(t,this.constructor.elementStyles),t}connectedCallback(){this.renderRoot??=this.createRenderRoot(),this.enableUpdating(!0),this._$EO?.forEach(t=>t.hostConnected?.())}enableUpdating(t){}disconnectedCallback(){this._$EO?.forEach(t=>t.hostDisconnected?.())}attributeChangedCallback(t,e,r){this._$AK(t,r)}_$ET(t,e){let r=this.constructor.elementProperties.get(t),i=this.constructor._$Eu(t,r);if(i!==void 0&&r.reflect===!0){let n=(r.converter?.toAttribute!==void 0?r.converter:_t).toAttribute(e,r.type);this._$Em=t,n==null?this.removeAttribute(i):this.setAttribute(i,n),this._$Em=null}}_$AK(t,e){let r=this.constructor,i=r._$Eh.get(t);if(i!==void 0&&this._$Em!==i){let n=r.getPropertyOptions(i),o=typeof n.converter=="function"?{fromAttribute:n.converter}:n.converter?.fromAttribute!==void 0?n.converter:_t;this._$Em=i;let d=o.fromAttribute(e,n.type);this[i]=d??this._$Ej?.get(i)??d,this._$Em=null}}requestUpdate(t,e,r,i=!1,n){if(t!==void 0){let o=this.constructor;if(i===!1&&(n=this[t]),r??=o.getPropertyOptions(t),!((r.hasChanged??Gt)(n,e)||r.useDefault&&r.reflect&&n===this._$Ej?.get(t)&&!this.hasAttribute(o._$Eu(t,r))))return;this.C(t,e,r)}this.isUpdatePending===!1&&(this._$ES=this._$EP())}C(t,e,{useDefault:r,reflect:i,wrapped:n},o){r&&!(this._$Ej??=new Map).has(t)&&(this._$Ej.set(t,o??e??this[t]),n!==!0||o!==void 0)||(this._$AL.has(t)||(this.hasUpdated||r||(e=void 0),this._$AL.set(t,e)),i===!0&&this._$Em!==t&&(this._$Eq??=new Set).add(t))}async _$EP(){this.isUpdatePending=!0;try{await this._$ES}catch(e){Promise.reject(e)}let t=this.scheduleUpdate();return t!=null&&await t,!this.isUpdatePending}scheduleUpdate(){return this.performUpdate()}performUpdate(){if(!this.isUpdatePending)return;if(!this.hasUpdated){if(this.renderRoot??=this.createRenderRoot(),this._$Ep){for(let[i,n]of this._$Ep)this[i]=n;this._$Ep=void 0}let r=this.constructor.elementProperties;if(r.size>0)for(let[i,n]of r){let{wrapped:o}=n,d=this[i];o!==!0||this._$AL.has(i)||d===void 0||this.C(i,void 0,n,d)}}let t=!1,e=this._$AL;try{t=this.shouldUpdate(e),t?(this.willUpdate(e),this._$EO?.forEach(r=>r.hostUpdate?.()),this.update(e)):this._$EM()}catch(r){throw t=!1,this._$EM(),r}t&&this._$AE(e)}willUpdate(t){}_$AE(t){this._$EO?.forEach(e=>e.hostUpdated?.()),this.hasUpdated||(this.hasUpdated=!0,this.firstUpdated(t)),this.updated(t)}_$EM(){this._$AL=new Map,this.isUpdatePending=!1}get updateComplete(){return this.getUpdateComplete()}getUpdateComplete(){return this._$ES}shouldUpdate(t){return!0}update(t){this._$Eq&&=this._$Eq.forEach(e=>this._$ET(e,this[e])),this._$EM()}updated(t){}firstUpdated(t){}};he.elementStyles=[],he.shadowRootOptions={mode:"open"},he[Tt("elementProperties")]=new Map,he[Tt("finalized")]=new Map,Uo?.({ReactiveElement:he}),(Wt.reactiveElementVersions??=[]).push("2.1.2")});function pi(s,t){if(!rs(s)||!s.hasOwnProperty("raw"))throw Error("invalid template strings array");return ti!==void 0?ti.createHTML(t):t}function ze(s,t,e=s,r){if(t===J)return t;let i=r!==void 0?e._$Co?.[r]:e._$Cl,n=At(t)?void 0:t._$litDirective$;return i?.constructor!==n&&(i?._$AO?.(!1),n===void 0?i=void 0:(i=new n(s),i._$AT(s,e,r)),r!==void 0?(e._$Co??=[])[r]=i:e._$Cl=i),i!==void 0&&(t=ze(s,i._$AS(s,t.values),i,r)),t}var Qr,ei,Yt,ti,es,ue,ts,Lo,Ne,Rt,At,rs,ai,Xr,Et,ri,si,Ue,ii,ni,li,ss,a,fe,di,J,p,oi,Le,ci,Ct,Kt,at,Fe,Vt,Zt,Jt,Xt,mi,No,hi,we=h(()=>{Qr=globalThis,ei=s=>s,Yt=Qr.trustedTypes,ti=Yt?Yt.createPolicy("lit-html",{createHTML:s=>s}):void 0,es="$lit$",ue=`lit$${Math.random().toFixed(9).slice(2)}$`,ts="?"+ue,Lo=`<${ts}>`,Ne=document,Rt=()=>Ne.createComment(""),At=s=>s===null||typeof s!="object"&&typeof s!="function",rs=Array.isArray,ai=s=>rs(s)||typeof s?.[Symbol.iterator]=="function",Xr=`[ 	
\f\r]`,Et=/<(?:(!--|\/[^a-zA-Z])|(\/?[a-zA-Z][^>\s]*)|(\/?$))/g,ri=/-->/g,si=/>/g,Ue=RegExp(`>|${Xr}(?:([^\\s"'>=/]+)(${Xr}*=${Xr}*(?:[^ 	
\f\r"'\`<>=]|("|')|))|$)`,"g"),ii=/'/g,ni=/"/g,li=/^(?:script|style|textarea|title)$/i,ss=s=>(t,...e)=>({_$litType$:s,strings:t,values:e}),a=ss(1),fe=ss(2),di=ss(3),J=Symbol.for("lit-noChange"),p=Symbol.for("lit-nothing"),oi=new WeakMap,Le=Ne.createTreeWalker(Ne,129);ci=(s,t)=>{let e=s.length-1,r=[],i,n=t===2?"<svg>":t===3?"<math>":"",o=Et;for(let d=0;d<e;d++){let l=s[d],m,g,f=-1,E=0;for(;E<l.length&&(o.lastIndex=E,g=o.exec(l),g!==null);)E=o.lastIndex,o===Et?g[1]==="!--"?o=ri:g[1]!==void 0?o=si:g[2]!==void 0?(li.test(g[2])&&(i=RegExp("</"+g[2],"g")),o=Ue):g[3]!==void 0&&(o=Ue):o===Ue?g[0]===">"?(o=i??Et,f=-1):g[1]===void 0?f=-2:(f=o.lastIndex-g[2].length,m=g[1],o=g[3]===void 0?Ue:g[3]==='"'?ni:ii):o===ni||o===ii?o=Ue:o===ri||o===si?o=Et:(o=Ue,i=void 0);let A=o===Ue&&s[d+1].startsWith("/>")?" ":"";n+=o===Et?l+Lo:f>=0?(r.push(m),l.slice(0,f)+es+l.slice(f)+ue+A):l+ue+(f===-2?d:A)}return[pi(s,n+(s[e]||"<?>")+(t===2?"</svg>":t===3?"</math>":"")),r]},Ct=class s{constructor({strings:t,_$litType$:e},r){let i;this.parts=[];let n=0,o=0,d=t.length-1,l=this.parts,[m,g]=ci(t,e);if(this.el=s.createElement(m,r),Le.currentNode=this.el.content,e===2||e===3){let f=this.el.content.firstChild;f.replaceWith(...f.childNodes)}for(;(i=Le.nextNode())!==null&&l.length<d;){if(i.nodeType===1){if(i.hasAttributes())for(let f of i.getAttributeNames())if(f.endsWith(es)){let E=g[o++],A=i.getAttribute(f).split(ue),D=/([.?@])?(.*)/.exec(E);l.push({type:1,index:n,name:D[2],strings:A,ctor:D[1]==="."?Vt:D[1]==="?"?Zt:D[1]==="@"?Jt:Fe}),i.removeAttribute(f)}else f.startsWith(ue)&&(l.push({type:6,index:n}),i.removeAttribute(f));if(li.test(i.tagName)){let f=i.textContent.split(ue),E=f.length-1;if(E>0){i.textContent=Yt?Yt.emptyScript:"";for(let A=0;A<E;A++)i.append(f[A],Rt()),Le.nextNode(),l.push({type:2,index:++n});i.append(f[E],Rt())}}}else if(i.nodeType===8)if(i.data===ts)l.push({type:2,index:n});else{let f=-1;for(;(f=i.data.indexOf(ue,f+1))!==-1;)l.push({type:7,index:n}),f+=ue.length-1}n++}}static createElement(t,e){let r=Ne.createElement("template");return r.innerHTML=t,r}};Kt=class{constructor(t,e){this._$AV=[],this._$AN=void 0,this._$AD=t,this._$AM=e}get parentNode(){return this._$AM.parentNode}get _$AU(){return this._$AM._$AU}u(t){let{el:{content:e},parts:r}=this._$AD,i=(t?.creationScope??Ne).importNode(e,!0);Le.currentNode=i;let n=Le.nextNode(),o=0,d=0,l=r[0];for(;l!==void 0;){if(o===l.index){let m;l.type===2?m=new at(n,n.nextSibling,this,t):l.type===1?m=new l.ctor(n,l.name,l.strings,this,t):l.type===6&&(m=new Xt(n,this,t)),this._$AV.push(m),l=r[++d]}o!==l?.index&&(n=Le.nextNode(),o++)}return Le.currentNode=Ne,i}p(t){let e=0;for(let r of this._$AV)r!==void 0&&(r.strings!==void 0?(r._$AI(t,r,e),e+=r.strings.length-2):r._$AI(t[e])),e++}},at=class s{get _$AU(){return this._$AM?._$AU??this._$Cv}constructor(t,e,r,i){this.type=2,this._$AH=p,this._$AN=void 0,this._$AA=t,this._$AB=e,this._$AM=r,this.options=i,this._$Cv=i?.isConnected??!0}get parentNode(){let t=this._$AA.parentNode,e=this._$AM;return e!==void 0&&t?.nodeType===11&&(t=e.parentNode),t}get startNode(){return this._$AA}get endNode(){return this._$AB}_$AI(t,e=this){t=ze(this,t,e),At(t)?t===p||t==null||t===""?(this._$AH!==p&&this._$AR(),this._$AH=p):t!==this._$AH&&t!==J&&this._(t):t._$litType$!==void 0?this.$(t):t.nodeType!==void 0?this.T(t):ai(t)?this.k(t):this._(t)}O(t){return this._$AA.parentNode.insertBefore(t,this._$AB)}T(t){this._$AH!==t&&(this._$AR(),this._$AH=this.O(t))}_(t){this._$AH!==p&&At(this._$AH)?this._$AA.nextSibling.data=t:this.T(Ne.createTextNode(t)),this._$AH=t}$(t){let{values:e,_$litType$:r}=t,i=typeof r=="number"?this._$AC(t):(r.el===void 0&&(r.el=Ct.createElement(pi(r.h,r.h[0]),this.options)),r);if(this._$AH?._$AD===i)this._$AH.p(e);else{let n=new Kt(i,this),o=n.u(this.options);n.p(e),this.T(o),this._$AH=n}}_$AC(t){let e=oi.get(t.strings);return e===void 0&&oi.set(t.strings,e=new Ct(t)),e}k(t){rs(this._$AH)||(this._$AH=[],this._$AR());let e=this._$AH,r,i=0;for(let n of t)i===e.length?e.push(r=new s(this.O(Rt()),this.O(Rt()),this,this.options)):r=e[i],r._$AI(n),i++;i<e.length&&(this._$AR(r&&r._$AB.nextSibling,i),e.length=i)}_$AR(t=this._$AA.nextSibling,e){for(this._$AP?.(!1,!0,e);t!==this._$AB;){let r=ei(t).nextSibling;ei(t).remove(),t=r}}setConnected(t){this._$AM===void 0&&(this._$Cv=t,this._$AP?.(t))}},Fe=class{get tagName(){return this.element.tagName}get _$AU(){return this._$AM._$AU}constructor(t,e,r,i,n){this.type=1,this._$AH=p,this._$AN=void 0,this.element=t,this.name=e,this._$AM=i,this.options=n,r.length>2||r[0]!==""||r[1]!==""?(this._$AH=Array(r.length-1).fill(new String),this.strings=r):this._$AH=p}_$AI(t,e=this,r,i){let n=this.strings,o=!1;if(n===void 0)t=ze(this,t,e,0),o=!At(t)||t!==this._$AH&&t!==J,o&&(this._$AH=t);else{let d=t,l,m;for(t=n[0],l=0;l<n.length-1;l++)m=ze(this,d[r+l],e,l),m===J&&(m=this._$AH[l]),o||=!At(m)||m!==this._$AH[l],m===p?t=p:t!==p&&(t+=(m??"")+n[l+1]),this._$AH[l]=m}o&&!i&&this.j(t)}j(t){t===p?this.element.removeAttribute(this.name):this.element.setAttribute(this.name,t??"")}},Vt=class extends Fe{constructor(){super(...arguments),this.type=3}j(t){this.element[this.name]=t===p?void 0:t}},Zt=class extends Fe{constructor(){super(...arguments),this.type=4}j(t){this.element.toggleAttribute(this.name,!!t&&t!==p)}},Jt=class extends Fe{constructor(t,e,r,i,n){super(t,e,r,i,n),this.type=5}_$AI(t,e=this){if((t=ze(this,t,e,0)??p)===J)return;let r=this._$AH,i=t===p&&r!==p||t.capture!==r.capture||t.once!==r.once||t.passive!==r.passive,n=t!==p&&(r===p||i);i&&this.element.removeEventListener(this.name,this,r),n&&this.element.addEventListener(this.name,this,t),this._$AH=t}handleEvent(t){typeof this._$AH=="function"?this._$AH.call(this.options?.host??this.element,t):this._$AH.handleEvent(t)}},Xt=class{constructor(t,e,r){this.element=t,this.type=6,this._$AN=void 0,this._$AM=e,this.options=r}get _$AU(){return this._$AM._$AU}_$AI(t){ze(this,t)}},mi={M:es,P:ue,A:ts,C:1,L:ci,R:Kt,D:ai,V:ze,I:at,H:Fe,N:Zt,U:Jt,B:Vt,F:Xt},No=Qr.litHtmlPolyfillSupport;No?.(Ct,at),(Qr.litHtmlVersions??=[]).push("3.3.3");hi=(s,t,e)=>{let r=e?.renderBefore??t,i=r._$litPart$;if(i===void 0){let n=e?.renderBefore??null;r._$litPart$=i=new at(t.insertBefore(Rt(),n),n,void 0,e??{})}return i._$AI(s),i}});var is,j,zo,ui=h(()=>{St();St();we();we();is=globalThis,j=class extends he{constructor(){super(...arguments),this.renderOptions={host:this},this._$Do=void 0}createRenderRoot(){let t=super.createRenderRoot();return this.renderOptions.renderBefore??=t.firstChild,t}update(t){let e=this.render();this.hasUpdated||(this.renderOptions.isConnected=this.isConnected),super.update(t),this._$Do=hi(e,this.renderRoot,this.renderOptions)}connectedCallback(){super.connectedCallback(),this._$Do?.setConnected(!0)}disconnectedCallback(){super.disconnectedCallback(),this._$Do?.setConnected(!1)}render(){return J}};j._$litElement$=!0,j.finalized=!0,is.litElementHydrateSupport?.({LitElement:j});zo=is.litElementPolyfillSupport;zo?.({LitElement:j});(is.litElementVersions??=[]).push("4.2.2")});var fi=h(()=>{});var w=h(()=>{St();we();ui();fi()});var u,gi=h(()=>{u=s=>(t,e)=>{e!==void 0?e.addInitializer(()=>{customElements.define(s,t)}):customElements.define(s,t)}});function v(s){return(t,e)=>typeof e=="object"?qo(s,t,e):((r,i,n)=>{let o=i.hasOwnProperty(n);return i.constructor.createProperty(n,r),o?Object.getOwnPropertyDescriptor(i,n):void 0})(s,t,e)}var Fo,qo,ns=h(()=>{St();Fo={attribute:!0,type:String,converter:_t,reflect:!1,hasChanged:Gt},qo=(s=Fo,t,e)=>{let{kind:r,metadata:i}=e,n=globalThis.litPropertyMetadata.get(i);if(n===void 0&&globalThis.litPropertyMetadata.set(i,n=new Map),r==="setter"&&((s=Object.create(s)).wrapped=!0),n.set(e.name,s),r==="accessor"){let{name:o}=e;return{set(d){let l=t.get.call(this);t.set.call(this,d),this.requestUpdate(o,l,s,!0,d)},init(d){return d!==void 0&&this.C(o,void 0,s,d),d}}}if(r==="setter"){let{name:o}=e;return function(d){let l=this[o];t.call(this,d),this.requestUpdate(o,l,s,!0,d)}}throw Error("Unsupported decorator location: "+r)}});function M(s){return v({...s,state:!0,attribute:!1})}var bi=h(()=>{ns();});var yi=h(()=>{});var qe,lt=h(()=>{qe=(s,t,e)=>(e.configurable=!0,e.enumerable=!0,Reflect.decorate&&typeof t!="object"&&Object.defineProperty(s,t,e),e)});function Qt(s,t){return(e,r,i)=>{let n=o=>o.renderRoot?.querySelector(s)??null;if(t){let{get:o,set:d}=typeof r=="object"?e:i??(()=>{let l=Symbol();return{get(){return this[l]},set(m){this[l]=m}}})();return qe(e,r,{get(){let l=o.call(this);return l===void 0&&(l=n(this),(l!==null||this.hasUpdated)&&d.call(this,l)),l}})}return qe(e,r,{get(){return n(this)}})}}var vi=h(()=>{lt();});var xi=h(()=>{lt();});var $i=h(()=>{lt();});var wi=h(()=>{lt();});var ki=h(()=>{lt();});var R=h(()=>{gi();ns();bi();yi();vi();xi();$i();wi();ki()});function er(s){(window.customCards??=[]).push({...s,preview:!0})}var os=h(()=>{"use strict"});function Ti(s,t){return jo.some(e=>s?.[e]!==t?.[e])}function I(s,t,e){s.dispatchEvent(new CustomEvent(t,{detail:e,bubbles:!0,composed:!0}))}var jo,te=h(()=>{"use strict";jo=["connection","config","locale","user","panels","dockedSidebar","kioskMode"]});function V(s,t,e=`${t}s`){return`${s} ${s===1?t:e}`}var $,ge,L=h(()=>{"use strict";$={loading:"Loading\u2026",waiting:"Waiting for brAIn",waitingDetail:"This fills in by itself once brAIn is running. If it does not, check brAIn under Settings, Devices & services.",adminOnly:"Only administrators can see this",adminOnlyDetail:"brAIn shows who does what at home, and can change automations.",failed:"brAIn could not load this",retry:"Try again",noAnswer:"Home Assistant did not answer. Check the connection, then try again.",copy:"Copy",copied:"Copied",copyByHand:"Selected. Copy it with your keyboard or menu.",dismiss:"Dismiss",undo:"Undo",earlier:s=>`${s} earlier`,cancel:"Cancel",starting:"Waiting for Home Assistant to start",reading:"Reading your history",unloaded:"brAIn is not running",unloadedDetail:"Check brAIn under Settings, Devices & services.",lookAgain:"Look again",lastLooked:s=>`Last looked ${s}`,more:s=>`${s} more in brAIn`,ago:s=>`${s} ago`,justNow:"just now",updated:"brAIn has been updated.",reload:"Reload the page",gaps:s=>`Times brAIn could not see (${s})`,gap:(s,t)=>`${s} to ${t}`,all:"All",pages:"Pages",newer:"Newer",older:"Older",range:(s,t,e)=>`${s} to ${t} of ${e}`},ge={title:"Title",hideWhenEmpty:"Hide when there is nothing to answer",unknown:(s,t)=>`Unknown option "${s}". The options are: ${t.join(", ")}.`,bad:(s,t)=>`The option "${s}" must be ${t}.`,text:"text",flag:"true or false",count:"a whole number, 1 or more",oneOf:s=>`one of ${s.join(", ")}`}});function Si(s){let t=Date.now()-Date.parse(s),e=Yo.find(([,r])=>t>=r);return e?$.ago(V(Math.floor(t/e[1]),e[0])):$.justNow}function Mt(s,t){return new Date(Date.parse(s)+t*ke).toISOString().slice(0,10)}function ls(s,t){let e=JSON.stringify([s,t]),r=_i.get(e)??new Intl.DateTimeFormat(s,t);return _i.set(e,r),r}var Wo,as,Go,ke,Yo,_i,tr,dt=h(()=>{"use strict";L();Wo={hour:"numeric"},as={day:"numeric",month:"short"},Go={year:"numeric",month:"2-digit",day:"2-digit",hour:"2-digit",minute:"2-digit",hourCycle:"h23"},ke=864e5,Yo=[["day",ke],["hour",36e5],["minute",6e4]];_i=new Map,tr=class{constructor(t){this.hass=t}number(t){return t.toLocaleString(this.hass.locale.language)}percent(t){return t.toLocaleString(this.hass.locale.language,{style:"percent"})}time(t,e){return this.format(new Date(t),{...this.clockStyle,second:e})}dateTime(t){return this.format(new Date(t),{...as,...this.clockStyle})}day(t,e){return this.format(new Date(`${t}T00:00Z`),{...as,weekday:e,timeZone:"UTC"})}date(t){return this.format(new Date(`${t}T00:00Z`),{...as,year:"numeric",timeZone:"UTC"})}clock(t,e=0){let r=new Date(Date.parse(`2000-01-01T${t}Z`)+e*6e4);return this.format(r,{...this.clockStyle,timeZone:"UTC"})}place(t){let e=ls("en",{...Go,timeZone:this.hass.config.time_zone}),{year:r,month:i,day:n,hour:o,minute:d}=Object.fromEntries(e.formatToParts(new Date(t)).map(({type:l,value:m})=>[l,m]));return{date:`${r}-${i}-${n}`,minute:Number(o)*60+Number(d)}}get clockStyle(){let{language:t,time_format:e}=this.hass.locale,r=ls(e==="system"?void 0:t,Wo);return e==="12"||e!=="24"&&r.resolvedOptions().hour12?{hour:"numeric",minute:"2-digit",hourCycle:"h12"}:{hour:"2-digit",minute:"2-digit",hourCycle:"h23"}}format(t,e){let{locale:r,config:i}=this.hass;return ls(r.language,{timeZone:i.time_zone,...e}).format(t)}}});var C,F=h(()=>{"use strict";w();R();te();dt();C=class extends j{get formats(){return new tr(this.hass)}shouldUpdate(){return this.hass!==void 0}async focusOn(t){await this.updateComplete,this.renderRoot.querySelector(t)?.focus()}};c([v({attribute:!1,hasChanged:Ti})],C.prototype,"hass",2)});function T({label:s,press:t,look:e,name:r,id:i,busy:n,disabled:o}){let d=!n&&!o;return a`<button
    type="button"
    id=${i??p}
    class="button ${e??"plain"}"
    aria-label=${r??p}
    aria-disabled=${!d}
    @click=${()=>d&&t()}
  >
    ${n?a`<span class="spinner"></span>`:p}${s}
  </button>`}function je(s,t,e,r=!1){return a`<button
    type="button"
    class="button icon"
    aria-label=${t}
    aria-disabled=${r}
    @click=${()=>r||e()}
  >
    <ha-icon .icon=${s}></ha-icon>
  </button>`}function Y(s,t){return a`<span class="pill ${t??""}">${s}</span>`}function W(s,t,e=!1){return a`<details ?open=${e}>
    <summary><ha-icon icon="mdi:chevron-right"></ha-icon>${s}</summary>
    ${t}
  </details>`}function pt(s){return a`<dl class="figures">
    ${s.map(([t,e])=>a`<div>
          <dt class="secondary small">${t}</dt>
          <dd>${e}</dd>
        </div>`)}
  </dl>`}function rr(s,t){let e=Math.round(Math.min(Math.max(t,0),1)*100);return a`<div class="progress" role="progressbar" aria-label=${s} aria-valuenow=${e}>
    <div style="width: ${e}%"></div>
  </div>`}var Ei,O=h(()=>{"use strict";w();Ei=x`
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
`});function sr(s){let t=s.panels.brain?.config?._panel_custom?.module_url;return!t||import.meta.url.endsWith(t)?p:a`<div class="alert" role="status">
    <ha-icon icon="mdi:update"></ha-icon><span>${$.updated}</span>
    ${T({label:$.reload,press:()=>location.reload()})}
  </div>`}var ds=h(()=>{"use strict";w();O();L()});var Ko,_,B=h(()=>{"use strict";w();O();Ko=x`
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
`,_=[Ko,Ei]});var be,ir,ct,ps=h(()=>{be={ATTRIBUTE:1,CHILD:2,PROPERTY:3,BOOLEAN_ATTRIBUTE:4,EVENT:5,ELEMENT:6},ir=s=>(...t)=>({_$litDirective$:s,values:t}),ct=class{constructor(t){}get _$AU(){return this._$AM._$AU}_$AT(t,e,r){this._$Ct=t,this._$AM=e,this._$Ci=r}_$AS(t,e){return this.update(t,e)}update(t,e){return this.render(...e)}}});var Vo,Ri,Ci,Ai,mt,Te,Zo,nr,Mi,or,cs=h(()=>{we();({I:Vo}=mi),Ri=s=>s,Ci=s=>s.strings===void 0,Ai=()=>document.createComment(""),mt=(s,t,e)=>{let r=s._$AA.parentNode,i=t===void 0?s._$AB:t._$AA;if(e===void 0){let n=r.insertBefore(Ai(),i),o=r.insertBefore(Ai(),i);e=new Vo(n,o,s,s.options)}else{let n=e._$AB.nextSibling,o=e._$AM,d=o!==s;if(d){let l;e._$AQ?.(s),e._$AM=s,e._$AP!==void 0&&(l=s._$AU)!==o._$AU&&e._$AP(l)}if(n!==i||d){let l=e._$AA;for(;l!==n;){let m=Ri(l).nextSibling;Ri(r).insertBefore(l,i),l=m}}}return e},Te=(s,t,e=s)=>(s._$AI(t,e),s),Zo={},nr=(s,t=Zo)=>s._$AH=t,Mi=s=>s._$AH,or=s=>{s._$AR(),s._$AA.remove()}});var Oi,_e,Pi=h(()=>{we();ps();cs();Oi=(s,t,e)=>{let r=new Map;for(let i=t;i<=e;i++)r.set(s[i],i);return r},_e=ir(class extends ct{constructor(s){if(super(s),s.type!==be.CHILD)throw Error("repeat() can only be used in text expressions")}dt(s,t,e){let r;e===void 0?e=t:t!==void 0&&(r=t);let i=[],n=[],o=0;for(let d of s)i[o]=r?r(d,o):o,n[o]=e(d,o),o++;return{values:n,keys:i}}render(s,t,e){return this.dt(s,t,e).values}update(s,[t,e,r]){let i=Mi(s),{values:n,keys:o}=this.dt(t,e,r);if(!Array.isArray(i))return this.ut=o,n;let d=this.ut??=[],l=[],m,g,f=0,E=i.length-1,A=0,D=n.length-1;for(;f<=E&&A<=D;)if(i[f]===null)f++;else if(i[E]===null)E--;else if(d[f]===o[A])l[A]=Te(i[f],n[A]),f++,A++;else if(d[E]===o[D])l[D]=Te(i[E],n[D]),E--,D--;else if(d[f]===o[D])l[D]=Te(i[f],n[D]),mt(s,l[D+1],i[f]),f++,D--;else if(d[E]===o[A])l[A]=Te(i[E],n[A]),mt(s,i[f],i[E]),E--,A++;else if(m===void 0&&(m=Oi(o,A,D),g=Oi(d,f,E)),m.has(d[f]))if(m.has(d[E])){let Z=g.get(o[A]),nt=Z!==void 0?i[Z]:null;if(nt===null){let z=mt(s,i[f]);Te(z,n[A]),l[A]=z}else l[A]=Te(nt,n[A]),mt(s,i[f],nt),i[Z]=null;A++}else or(i[E]),E--;else or(i[f]),f++;for(;A<=D;){let Z=mt(s,l[D+1]);Te(Z,n[A]),l[A++]=Z}for(;f<=E;){let Z=i[f++];Z!==null&&or(Z)}return this.ut=o,nr(s,l),J}})});var ar=h(()=>{Pi()});function lr(s){let{code:t,message:e}=s??{};return typeof t=="string"&&typeof e=="string"?{code:t,message:e}:{code:"connection_lost",message:$.noAnswer}}var ms=h(()=>{"use strict";L()});function We(s,t="mdi:information-outline"){return a`<div class="alert"><ha-icon .icon=${t}></ha-icon><span>${s}</span></div>`}function Ge(s){return a`<div class="alert error" role="alert">
    <ha-icon icon="mdi:alert-circle-outline"></ha-icon><span>${s}</span>
  </div>`}var K,Q=h(()=>{"use strict";w();ms();K=class{constructor(t){this.host=t}async run(t,e){if(!this.running){this.running=t,this.failure=void 0,this.host.requestUpdate();try{await e()}catch(r){this.failure={...lr(r),of:t}}finally{this.running=void 0,this.host.requestUpdate()}}}renderFailure(){return this.failure?Ge(this.failure.message):p}}});var le,Ot=h(()=>{"use strict";le=class{constructor(t,e,r){this.host=t;this.rowSelector=e;this.fallback=r;t.addController(this)}hostUpdate(){let t=this.host.shadowRoot?.activeElement;this.held=t?{element:t,place:this.rows.findIndex(e=>e.contains(t))}:void 0}hostUpdated(){if(!this.held||this.host.shadowRoot?.activeElement)return;let{element:t,place:e}=this.held,{rows:r}=this;((t.isConnected?t:r[Math.min(Math.max(e,0),r.length-1)])??this.fallback())?.focus({preventScroll:!0})}get rows(){return[...this.host.renderRoot.querySelectorAll(this.rowSelector)]}}});function us(s){Pt=s;for(let t of hs)t.requestUpdate()}function ne(s){us([...Pt.filter(t=>t.undo),s]),window.setTimeout(()=>fs(s),s.undo?3e5:1e4)}function fs(s){us(Pt.filter(t=>t!==s))}function ht(s,t,e){us(Pt.filter(({undo:r})=>r?.id!==s)),ne({text:t,topic:e})}var Pt,hs,Se,de=h(()=>{"use strict";Pt=[],hs=new Set;Se=class{constructor(t){this.host=t;t.addController(this)}about(t){return Pt.filter(e=>!t||e.topic===t)}hostConnected(){hs.add(this.host),this.host.requestUpdate()}hostDisconnected(){hs.delete(this.host)}}});var Ye,gs=h(()=>{"use strict";w();R();ar();Q();O();F();Ot();L();B();de();Ye=class extends C{constructor(){super();this.unfolded=!1;this.toasts=new Se(this);this.action=new K(this);new le(this,".toast",()=>this.closest("[tabindex]"))}focusNewest(){return this.focusOn(".toast:last-of-type")}willUpdate(){this.toasts.about(this.topic).length<2&&(this.unfolded=!1)}render(){let e=this.toasts.about(this.topic),r=this.unfolded?[]:e.filter(({undo:i})=>i).slice(0,-1);return a`<div role="status" aria-atomic="false" class=${this.unfolded?"unfolded":""}>
      ${_e(e.filter(i=>!r.includes(i)),i=>i,i=>this.renderToast(i,i.undo?r.length:0))}
    </div>`}renderToast(e,r){let{text:i,undo:n,link:o}=e,{failure:d}=this.action;return a`<div class="toast inline" tabindex="-1" role="group" aria-label=${i}>
      <p>${i}</p>
      <div class="buttons">
        ${n?this.renderUndo(n,e.topic):p}
        ${o?a`<a class="button plain" href=${o.href}>${o.label}</a>`:p}
        ${r?T({label:$.earlier(r),press:()=>this.unfolded=!0}):p}
        ${je("mdi:close",$.dismiss,()=>this.dismiss(e))}
      </div>
      ${d&&d.of===n?.id?this.action.renderFailure():p}
    </div>`}renderUndo({id:e,run:r},i){return T({label:$.undo,busy:this.action.running===e,press:()=>this.action.run(e,async()=>ht(e,await r(this.hass),i))})}dismiss(e){(e.undo&&!this.unfolded?this.toasts.about(this.topic).filter(({undo:i})=>i):[e]).forEach(fs)}};Ye.styles=[_,x`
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
    `],c([v()],Ye.prototype,"topic",2),c([M()],Ye.prototype,"unfolded",2),Ye=c([u("brain-toaster")],Ye)});var Di,Ee,bs=h(()=>{"use strict";w();R();te();F();ds();B();gs();de();Di=2,Ee=class extends C{constructor(){super(...arguments);this.preview=!1;this.config={};this.connectedWhileHidden=!0;this.toasts=new Se(this)}setConfig(e){this.form.assertConfig(e),this.config=e}getCardSize(){let{data:e}=this.board;return Di+Math.max(e?this.rowsSize(e):0,Di)}getGridOptions(){return{columns:12,min_columns:9,rows:"auto"}}hasNothingToSay(e){return e.status.phase!=="unloaded"&&!this.rowsSize(e)}render(){let{title:e}=this.config;return a`<ha-card
      tabindex="-1"
      @brain-toast=${this.focusToast}
      @brain-retry=${()=>this.board.refresh()}
    >
      ${e?a`<h2>${e}</h2>`:p} ${sr(this.hass)} ${this.renderList()}
      <brain-toaster .hass=${this.hass} .topic=${this.topic}></brain-toaster>
    </ha-card>`}updated(){let e=!!this.config.hide_when_empty&&!this.preview&&this.isEmpty;e!==this.hidden&&(this.hidden=e,I(this,"card-visibility-changed",{value:!e}))}get isEmpty(){let{state:e,data:r}=this.board;return(r?this.hasNothingToSay(r):!["failed","waiting"].includes(e.is))&&!this.toasts.about(this.topic).length}async focusToast(){await this.updateComplete,await this.renderRoot.querySelector("brain-toaster")?.focusNewest()}static{this.styles=[_,x`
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
    `]}};c([v({type:Boolean})],Ee.prototype,"preview",2),c([M()],Ee.prototype,"config",2)});function ys(s){return{label:s,expected:ge.flag,accepts:t=>typeof t=="boolean",selector:{boolean:{}}}}function dr(s){return{label:s,expected:ge.count,accepts:t=>Number.isInteger(t)&&Number(t)>=1,selector:{number:{min:1,mode:"box"}}}}function Hi(s,t){let e=Object.entries(t).map(([r,i])=>({value:r,label:i}));return{label:s,expected:ge.oneOf(Object.keys(t)),accepts:r=>typeof r=="string"&&Object.hasOwn(t,r),selector:{select:{mode:"dropdown",options:e}}}}function pr(s){let t=new Map(Object.entries({title:Jo,...s,hide_when_empty:ys(ge.hideWhenEmpty)}));return{schema:[...t].map(([e,{selector:r}])=>({name:e,selector:r})),computeLabel:({name:e})=>t.get(e)?.label,assertConfig:e=>{for(let[r,i]of Object.entries(e)){if(Xo.includes(r)||i===void 0)continue;let n=t.get(r);if(!n)throw new Error(ge.unknown(r,[...t.keys()]));if(!n.accepts(i))throw new Error(ge.bad(r,n.expected))}}}}var Jo,Xo,vs=h(()=>{"use strict";L();Jo={label:ge.title,expected:ge.text,accepts:s=>typeof s=="string",selector:{text:{}}},Xo=["type","grid_options","layout_options","view_layout","visibility","disabled","card_mod","uix"]});function cr(s){return(t,e)=>t.subscribeMessage(e,{type:s},{resubscribe:!1})}function mr(s){return async(t,e)=>e(await t.sendMessagePromise({type:s}))}function Ii(s,t,e){new q(s,r=>t(r,e))}var Qo,ea,ta,q,re=h(()=>{"use strict";ms();Qo=["unknown_command","not_loaded","connection_lost"],ea=500,ta=5e3,q=class{constructor(t,e){this.host=t;this.source=e;this.state={is:"loading"};this.attempt=0;this.forget=()=>{this.unsubscribe=void 0};this.reconnected=()=>{this.forget(),this.refresh()};t.addController(this)}get data(){return this.state.is==="loaded"?this.state.data:void 0}hostConnected(){this.host.requestUpdate()}hostUpdate(){let{hass:t,isConnected:e}=this.host;t?.user&&!t.user.is_admin?this.state={is:"forbidden"}:t?.user&&e&&t.connection!==this.connection&&(this.hostDisconnected(),this.connection=t.connection,this.connection.addEventListener("ready",this.reconnected),this.connection.addEventListener("disconnected",this.forget),this.refresh())}hostDisconnected(){this.stop(),this.connection?.removeEventListener("ready",this.reconnected),this.connection?.removeEventListener("disconnected",this.forget),this.connection=void 0}restart(){return this.show({is:"loading"}),this.refresh()}async refresh(t=ea){if(this.stop(),!this.connection)return;let e=this.attempt;try{let r=await this.source(this.connection,i=>{e===this.attempt&&this.show({is:"loaded",data:i})});e===this.attempt?this.unsubscribe=r??void 0:await r?.()}catch(r){e===this.attempt&&this.fail(r,t)}}fail(t,e){let{code:r,message:i}=lr(t);if(Qo.includes(r)){let n=Math.min(e*2,ta);this.timer=window.setTimeout(()=>{this.refresh(n)},e),this.show({is:"waiting"})}else this.show(r==="unauthorized"?{is:"forbidden"}:{is:"failed",code:r,message:i})}show(t){this.state=t,this.host.requestUpdate()}stop(){this.attempt+=1,window.clearTimeout(this.timer),this.unsubscribe?.().catch(()=>{}),this.forget()}}});function hr(s,t="info"){return s.filter(({severity:e})=>Bi.indexOf(e)>=Bi.indexOf(t))}function Ui(s,t,e,r){return s.connection.sendMessagePromise({type:"brain/findings/end",finding_id:t,ending:e,note:r})}function Li(s,t){return s.connection.sendMessagePromise({type:"brain/findings/undo",ending_id:t})}function xs(s,t,e){return s.connection.sendMessagePromise({type:"brain/findings/snooze",finding_id:t,hours:e})}function ur(s,t){return xs(s,t,0)}function Ni(s,t,e){return s.connection.sendMessagePromise({type:"brain/guesses/answer",guess_id:t,answer:e})}var Dt,Bi,ut,Ke=h(()=>{"use strict";re();Dt="findings",Bi=["info","warning","serious","critical"],ut=cr("brain/findings/subscribe")});var k,Ht,Re=h(()=>{"use strict";L();k={name:"Findings",severities:{info:"Info",warning:"Warning",serious:"Serious",critical:"Critical"},firstSeen:s=>`first seen ${s}`,open:"Show me",named:(s,t)=>`${s}: ${t}`,members:s=>`What this covers (${s})`,membersUnlisted:s=>`And ${s} more.`,membersHelp:s=>`Your answer settles ${s===1?"this one":`these ${s}`}. Any that come later are still reported.`,fixed:"I've fixed it",wrong:"Wrong",note:{label:"Why is it wrong? (optional)",example:"It is meant to be that way",help:"brAIn will not report this again.",confirm:"Mark as wrong"},back:s=>`Back on the list: ${s}`,snooze:"Snooze",snoozeFor:"Snooze for",spans:{day:"A day",week:"A week",month:"A month"},snoozedFor:(s,t)=>`Snoozed for ${s.toLowerCase()}: ${t}`,snoozed:s=>`Snoozed (${s})`,until:s=>`until ${s}`,bringBack:"Bring back",guess:s=>`brAIn is not sure \xB7 open until ${s}`,yes:"Yes",no:"No",guessAnswered:"Your answer is in brAIn's memory.",waitingCount:s=>`${V(s,"finding")} waiting for your answer`,unchecked:"The house has not been checked yet",allBlind:"No check could look",clear:s=>`${V(s,"check")} ran and found nothing`,clearBut:s=>`${V(s,"check")} ran and found nothing more`,clearDetail:"What you have already answered is left out.",onlySnoozed:s=>`${V(s,"finding is","findings are")} snoozed.`,onlyLesser:s=>`Nothing at the level \u201C${s}\u201D or above`,blind:s=>`${V(s,"check")} could not look`},Ht={name:"brAIn findings",description:"What brAIn has found broken in your house, to fix, dismiss or snooze.",floor:"Lowest severity to show",limit:"Most findings to show"}});function zi(s){return s.connection.sendMessagePromise({type:"brain/run_checks"})}var Fi=h(()=>{"use strict"});function N(s,t=p,e){return a`<brain-notice .heading=${s} .icon=${e}>${t}</brain-notice>`}function fr(){return N($.unloaded,a`<p>${$.unloadedDetail}</p>`,"mdi:power-plug-off")}function pe(s,t){switch(s.is){case"loading":return N($.loading);case"waiting":return N($.waiting,a`<p>${$.waitingDetail}</p>`);case"forbidden":return N($.adminOnly,a`<p>${$.adminOnlyDetail}</p>`,"mdi:lock-outline");case"failed":return N($.failed,a`<p>${s.message}</p>
          ${T({label:$.retry,look:"tonal",press:t})}`,"mdi:alert-circle-outline")}}var Ve,Ae=h(()=>{"use strict";w();R();O();L();B();Ve=class extends j{constructor(){super(...arguments);this.heading=""}render(){return a`
      <div class="picture">
        ${this.icon?a`<ha-icon .icon=${this.icon}></ha-icon>`:a`<i class="spinner"></i>`}
      </div>
      <div role="status"><h3>${this.heading}</h3></div>
      <slot class="secondary"></slot>
    `}};Ve.styles=[_,x`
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
    `],c([v()],Ve.prototype,"icon",2),c([v()],Ve.prototype,"heading",2),Ve=c([u("brain-notice")],Ve)});var oe,$s=h(()=>{"use strict";w();R();te();Q();Fi();O();F();Ot();L();Ae();B();de();oe=class extends C{constructor(e){super();this.embedded=!1;this.action=new K(this);new le(this,e,()=>this.renderRoot.querySelector(".list"))}render(){let{board:e}=this;return a`<div
      class="list ${this.embedded?"embedded":"stack"}"
      tabindex="-1"
      role="group"
      aria-label=${this.name}
    >
      ${e.is==="loaded"?this.renderBoard(e.data):this.frame(pe(e,()=>I(this,"brain-retry")))}
    </div>`}frame(e){return this.embedded?a`<div class="ruled">${e}</div>`:a`<ha-card>${e}</ha-card>`}renderFooter(e,r,i,n){let o=e.phase==="ready"||r||this.action.running;return a`<footer class="stack">
      ${this.action.renderFailure()} ${n}
      ${i>r?a`<a href="/brain/${this.topic}">${$.more(i-r)}</a>`:p}
      ${o?this.renderLookAgain(e):p}
    </footer>`}answered({detail:e}){ne({...e,topic:this.topic})}renderLookAgain({last_pass:e,phase:r}){let i=e?$.lastLooked(this.formats.dateTime(e)):p;return a`<div class="inline spread">
      <span class="secondary small">${r==="ready"?i:$[r]}</span>
      ${T({label:$.lookAgain,busy:this.action.running!==void 0,press:()=>this.action.run("look",()=>zi(this.hass))})}
    </div>`}static{this.styles=[_,x`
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
    `]}};c([v({attribute:!1})],oe.prototype,"board",2),c([v({type:Boolean})],oe.prototype,"embedded",2),c([v({attribute:!1})],oe.prototype,"limit",2)});var ce,gr=h(()=>{"use strict";w();Q();F();Ot();B();ce=class extends C{constructor(){super();this.action=new K(this);new le(this,"h3",()=>null)}focus(e){let r=()=>this.renderRoot.querySelector("h3")?.focus(e);this.hasUpdated?r():this.updateComplete.then(r)}answered(e){this.dispatchEvent(new CustomEvent("brain-answered",{detail:e}))}static{this.styles=[_,x`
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
    `]}}});var It,qi=h(()=>{"use strict";w();R();O();gr();Ke();Re();It=class extends ce{render(){let{formats:t,guess:e}=this;return a`<article class="stack" aria-labelledby="title">
      <header>
        <ha-icon icon="mdi:help"></ha-icon>
        <div>
          <h3 id="title" tabindex="-1">${e.question}</h3>
          <p class="secondary small">
            ${k.guess(t.day(t.place(e.lapses).date))}
          </p>
        </div>
      </header>
      ${this.action.renderFailure()}
      <div class="inline">
        ${this.renderAnswer(k.yes,!0)} ${this.renderAnswer(k.no,!1)}
      </div>
    </article>`}renderAnswer(t,e){let{running:r}=this.action;return T({label:t,look:"tonal",busy:r===t,disabled:r!==void 0,press:()=>this.action.run(t,async()=>{await Ni(this.hass,this.guess.id,e),this.answered({text:k.guessAnswered})})})}};c([v({attribute:!1})],It.prototype,"guess",2),It=c([u("brain-guess")],It)});function Wi(s,t){let[e,r]=[Math.min(...s),Math.max(...s)],i=e===r?1:0,n=Math.max((r-e+2*i)/sa,ia),o=10**Math.floor(Math.log10(n)),d=o*([1,2,5].find(f=>f*o>=n)??10),[l,m]=[Math.floor((e-i)/d),Math.ceil((r+i)/d)],g=Array.from({length:m-l+1},(f,E)=>{let A=(l+E)*d;return{at:A,label:t.number(A)}});return{from:l*d,to:m*d,ticks:g}}function Gi(s,t,e){let r=Math.min(...s),i=Math.max(...s,r+5*Bt),n=(i-r)/t,o=ra.find(g=>g>=n)??Math.ceil(n/ke)*ke,d=g=>{let{date:f,minute:E}=e.place(g);return Date.parse(f)+E*Bt-Math.floor(g/Bt)*Bt},l=[],m=ji+Math.ceil((r+d(r)-ji)/o)*o;for(let g=m;g<=i+d(i);g+=o){let f=g-d(g-d(r)),E=new Date(g).toISOString(),[A,D]=[E.slice(0,10),E.slice(11,16)];f+d(f)!==g||l.push({at:f,label:D==="00:00"?e.day(A):e.clock(D)})}return{from:r,to:i,ticks:l}}var Bt,ra,ji,sa,ia,Yi=h(()=>{"use strict";dt();Bt=6e4,ra=[...[5,10,15,30,60,120,180,360,720].map(s=>s*Bt),...[1,2,4,7,14,21,28].map(s=>s*ke)],ji=Date.parse("1970-01-05"),sa=4,ia=.001});function br(s,t){return t?a`<brain-chart .hass=${s} .chart=${t}></brain-chart>`:p}function Vi({from:s,to:t},e,r){return i=>Math.round((e+(i-s)/(t-s)*(r-e))*10)/10}function aa({points:s},t){return s.map(([e,r],i)=>r===null?"":typeof s[i-1]?.[1]=="number"?`L${t(e,r)}`:`M${t(e,r)}h0`).join("")}function la(s,t){let e=s.map(([i,,n])=>t(i,n)),r=s.map(([i,n])=>t(i,n)).reverse();return`M${[...e,...r].join("L")}Z`}function Zi(s,t,e){return`M${s-3},${t}h6l-3,5ZM${s},${t}V${e}`}function Ts(s,t,e){return e?a`<li>
    <svg width="22" height="12"><path class=${s} d=${t} /></svg>${e}
  </li>`:p}var _s,ws,ks,na,Ki,oa,Ze,Ss=h(()=>{"use strict";w();R();F();B();Yi();_s=160,ws=24,ks=_s-22,na=6,Ki=7,oa=62;Ze=class extends C{constructor(){super(...arguments);this.width=0;this.observer=new ResizeObserver(()=>this.width=this.clientWidth)}connectedCallback(){super.connectedCallback(),this.observer.observe(this)}disconnectedCallback(){super.disconnectedCallback(),this.observer.disconnect()}render(){let{description:e,lines:r,band:i,band_label:n,moment:o,moment_label:d}=this.chart,l=[...r.flatMap(({points:m})=>m.flatMap(([,g])=>g??[])),...i.flatMap(([,m,g])=>[m,g])];return l.length?a`<svg class="plot small" role="img" aria-label=${e} height=${_s}>
        ${this.width?this.renderPlot(l):p}
      </svg>
      <ul class="inline secondary small" aria-hidden="true">
        ${r.map(({role:m,label:g})=>Ts(m,"M1,6H21",g))}
        ${i.length?Ts("band","M0,0H22V12H0Z",n):p}
        ${o?Ts("moment",Zi(11,0,12),d):p}
      </ul>`:a`<p class="secondary small">${e}</p>`}renderPlot(e){let{formats:r,width:i}=this,{unit:n,lines:o,band:d,moment:l}=this.chart,m=Wi(e,r),g=Math.max(...m.ticks.map(({label:z})=>z.length))*Ki+8,f=i-na,E=[...o.flatMap(({points:z})=>z),...d].map(([z])=>z),A=Gi([...E,...l?[l]:[]].map(Date.parse),Math.max((f-g)/oa,2),r),[D,Z]=[Vi(A,g,f),Vi(m,ks,ws)],nt=(z,ot)=>`${D(Date.parse(z))},${Z(ot)}`;return fe`<text y="12">${n}</text>
      ${m.ticks.map(({at:z,label:ot})=>fe`<path class="grid" d="M${g},${Z(z)}H${f}" />
          <text x=${g-6} y=${Z(z)+4} text-anchor="end">${ot}</text>`)}
      ${A.ticks.map(({at:z,label:ot})=>{let Ks=ot.length*Ki/2,Ro=Math.min(Math.max(D(z),Ks),i-Ks);return fe`<path class="grid" d="M${D(z)},${ws}V${ks+4}" />
          <text x=${Ro} y=${_s-5} text-anchor="middle">${ot}</text>`})}
      ${d.length?fe`<path class="band" d=${la(d,nt)} />`:p}
      ${l?fe`<path class="moment" d=${Zi(D(Date.parse(l)),ws-8,ks)} />`:p}
      ${o.map(z=>fe`<path class=${z.role} d=${aa(z,nt)} />`).reverse()}`}};Ze.styles=[_,x`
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
    `],c([v({attribute:!1})],Ze.prototype,"chart",2),c([M()],Ze.prototype,"width",2),Ze=c([u("brain-chart")],Ze)});function Je(s,t,e,r){return a`<div class="inline" role="group" aria-label=${s}>
    ${t.map(({value:i,label:n,count:o})=>a`<button
          type="button"
          class="chip"
          aria-pressed=${i===e}
          @click=${()=>r(i)}
        >
          ${i===e?a`<ha-icon icon="mdi:check"></ha-icon>`:p} ${n}
          ${o===void 0?p:a`<b>${o}</b>`}
        </button>`)}
  </div>`}function ae(s){return s.target.value}var X,Ce=h(()=>{"use strict";w();X=x`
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
`});var yr,Me,vr=h(()=>{"use strict";w();R();te();O();Ce();L();B();yr=500,Me=class extends j{constructor(){super(...arguments);this.busy=!1;this.note=""}render(){return a`
      <label for="note">${this.wording.label}</label>
      <input
        id="note"
        autocomplete="off"
        aria-describedby="help"
        maxlength=${yr}
        placeholder=${this.wording.example}
        @input=${e=>this.note=e.target.value}
        @keydown=${this.onKey}
      />
      <p id="help" class="inline spread secondary small">
        <span>${this.wording.help}</span><span>${this.note.length}/${yr}</span>
      </p>
      <div class="inline">
        ${T({label:this.wording.confirm,look:"filled",busy:this.busy,press:()=>this.confirm()})}
        ${T({label:$.cancel,press:()=>I(this,"brain-cancel")})}
      </div>
    `}firstUpdated(){this.renderRoot.querySelector("input")?.focus(),this.scrollIntoView({block:"nearest"})}onKey(e){e.isComposing||(e.key==="Enter"&&this.confirm(),e.key==="Escape"&&I(this,"brain-cancel"))}confirm(){I(this,"brain-confirm",this.note.trim())}};Me.styles=[_,X,x`
      label {
        font-weight: 500;
      }
      input {
        margin: 4px 0;
      }
      #help {
        margin-bottom: 12px;
      }
    `],c([v({attribute:!1})],Me.prototype,"wording",2),c([v({type:Boolean})],Me.prototype,"busy",2),c([M()],Me.prototype,"note",2),Me=c([u("brain-note-form")],Me)});function Es(s){return s&&/^\/[\w-]/.test(s)?s:void 0}function Ji(s,{members:t,count:e}){if(!t.length)return p;let r=e-t.length,i=k.members(e);return a`${W(i,a`<ul class="members stack" tabindex="0" aria-label=${i}>
        ${t.map(n=>da(s,n))}
        ${r?a`<li class="secondary">${k.membersUnlisted(r)}</li>`:p}
      </ul>`)}
    <p class="secondary small">${k.membersHelp(e)}</p>`}function da(s,{title:t,detail:e,link:r,chart:i}){let n=Es(r);return a`<li>
    <p>${n?a`<a href=${n}>${t}</a>`:t}</p>
    <p class="secondary">${e}</p>
    ${br(s,i)}
  </li>`}var Xi=h(()=>{"use strict";w();Ss();O();Re()});function Qi(s,t){return{id:s,run:async e=>k.back((await t(e,s)).title)}}var pa,ca,ma,Xe,en=h(()=>{"use strict";w();R();Ss();te();O();dt();L();vr();gr();Ke();Re();Xi();pa={info:"mdi:information-outline",warning:"mdi:alert-outline",serious:"mdi:alert-circle-outline",critical:"mdi:alert-octagon"},ca=[[k.spans.day,24],[k.spans.week,168],[k.spans.month,720]],ma=6e4,Xe=class extends ce{connectedCallback(){super.connectedCallback(),this.clock=window.setInterval(()=>this.requestUpdate(),ma)}disconnectedCallback(){super.disconnectedCallback(),window.clearInterval(this.clock)}render(){let{severity:t,title:e,detail:r,chart:i,first_seen:n}=this.finding;return a`<article class="stack ${t}" aria-labelledby="title">
      <header>
        <ha-icon .icon=${pa[t]}></ha-icon>
        <div>
          <h3 id="title" tabindex="-1">${e}</h3>
          <p class="secondary small">
            <b>${k.severities[t]}</b> ·
            <time datetime=${n} title=${this.formats.dateTime(n)}
              >${k.firstSeen(Si(n))}</time
            >
          </p>
        </div>
      </header>
      <p>${r} ${this.renderLink()}</p>
      ${br(this.hass,i)}
      <div class="covers">${Ji(this.hass,this.finding)}</div>
      ${this.action.renderFailure()} ${this.renderStep()}
    </article>`}renderLink(){let{link:t,title:e,subjects:[r,...i]}=this.finding,n=Es(t),o=k.named(k.open,e);return n?a`<a class="link" href=${n} aria-label=${o}>${k.open}</a>`:!r||i.length||!Object.hasOwn(this.hass.states,r)?p:a`<button type="button" class="link" aria-label=${o} @click=${()=>I(this,"hass-more-info",{entityId:r})}>
      ${k.open}
    </button>`}renderStep(){if(this.asking==="wrong")return this.renderNote();if(this.asking==="snooze")return this.renderSnoozes();let{running:t}=this.action,e=t!==void 0;return a`<div class="inline">
      ${T({label:k.fixed,look:"tonal",busy:t==="fixed",press:()=>this.end("fixed")})}
      ${T({id:"wrong",label:k.wrong,disabled:e,press:()=>this.asking="wrong"})}
      ${T({id:"snooze",label:k.snooze,disabled:e,press:()=>this.askHowLong()})}
    </div>`}renderNote(){return a`<brain-note-form
      .wording=${k.note}
      .busy=${this.action.running==="wrong"}
      @brain-confirm=${({detail:t})=>this.end("wrong",t)}
      @brain-cancel=${this.cancel}
    ></brain-note-form>`}renderSnoozes(){let{running:t}=this.action;return a`<div
      role="group"
      aria-labelledby="how-long"
      @keydown=${({key:e})=>e==="Escape"&&this.cancel()}
    >
      <p id="how-long">${k.snoozeFor}</p>
      <div class="inline">
        ${ca.map(([e,r])=>T({label:e,look:"tonal",busy:t===e,press:()=>this.snooze(e,r)}))}
        ${T({label:$.cancel,press:()=>this.cancel()})}
      </div>
    </div>`}askHowLong(){this.asking="snooze",this.focusOn("#how-long + div button")}cancel(){let t=this.asking;this.asking=void 0,this.focusOn(`#${t}`)}end(t,e=""){return this.action.run(t,async()=>{let{ending_id:r,summary:i}=await Ui(this.hass,this.finding.id,t,e);this.answered({text:i,undo:Qi(r,Li)})})}snooze(t,e){return this.action.run(t,async()=>{let{id:r,title:i}=await xs(this.hass,this.finding.id,e);this.answered({text:k.snoozedFor(t,i),undo:Qi(r,ur)})})}};Xe.styles=[ce.styles,x`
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
    `],c([v({attribute:!1})],Xe.prototype,"finding",2),c([M()],Xe.prototype,"asking",2),Xe=c([u("brain-finding")],Xe)});function xr(s,t){let e=new Map;for(let r of s)e.set(t(r),[...e.get(t(r))??[],r]);return[...e]}var Rs=h(()=>{"use strict"});function tn({findings:s,snoozed:t,status:e},r="info"){let{phase:i,ran:n,blind:o}=e;return i==="unloaded"?fr():i!=="ready"?N(k.unchecked,a`<p>${$[i]}</p>`):n?s.length?N(k.onlyLesser(k.severities[r]),p,"mdi:filter-outline"):t.length?N(k.clearBut(n),a`<p>${k.onlySnoozed(t.length)}</p>`,"mdi:sleep"):N(k.clear(n),a`<p>${k.clearDetail}</p>`,"mdi:check-circle-outline"):N(o.length?k.allBlind:k.unchecked,p,"mdi:eye-off-outline")}function rn({blind:s},t){if(!s.length)return p;let e=xr(s,({reason:r})=>r).map(([r,i])=>a`<li>
        <p>${r}</p>
        <p class="secondary small">${i.map(({label:n})=>n).join(" \xB7 ")}</p>
      </li>`);return W(k.blind(s.length),a`<ul class="stack">
      ${e}
    </ul>`,t)}var sn=h(()=>{"use strict";w();O();Rs();L();Ae();Re()});var ft,As=h(()=>{"use strict";w();R();ar();Q();$s();O();de();Ke();qi();Re();en();sn();ft=class extends oe{constructor(){super("brain-guess, brain-finding");this.name=k.name;this.topic=Dt;this.waking=new K(this)}renderBoard(e){let{hass:r}=this,{findings:i,guesses:n,status:o}=e,d=hr(i,this.floor).slice(0,this.limit),l=[this.renderSnoozed(e.snoozed),rn(o,!d.length)];return a`
      <p class="unseen-text" role="status">
        ${i.length?k.waitingCount(i.length):""}
      </p>
      ${_e(n,({id:m})=>m,m=>this.frame(a`<brain-guess
              .hass=${r}
              .guess=${m}
              @brain-answered=${this.answered}
            ></brain-guess>`))}
      ${_e(d,({id:m})=>m,m=>this.frame(a`<brain-finding
              .hass=${r}
              .finding=${m}
              @brain-answered=${this.answered}
            ></brain-finding>`))}
      ${d.length?p:this.frame(tn(e,this.floor))}
      ${this.renderFooter(o,d.length,i.length,l)}
    `}renderSnoozed(e){if(!e.length)return p;let r=_e(e,({id:i})=>i,({id:i,title:n,severity:o,snoozed_until:d})=>a`<li class="snoozed">
          <div>
            <p>${n}</p>
            <p class="secondary small">
              ${k.severities[o]} ·
              ${d&&k.until(this.formats.dateTime(d))}
            </p>
          </div>
          ${T({label:k.bringBack,name:k.named(k.bringBack,n),busy:this.waking.running===i,press:()=>this.wake(i,n)})}
        </li>`);return W(k.snoozed(e.length),a`${this.waking.renderFailure()}
        <ul class="stack">
          ${r}
        </ul>`)}async wake(e,r){await this.waking.run(e,async()=>{await ur(this.hass,e),ht(e,k.back(r),Dt)})}};ft.styles=[oe.styles,x`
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
    `],c([v({attribute:!1})],ft.prototype,"floor",2),ft=c([u("brain-finding-list")],ft)});var on,nn,ha,ua,$r,an=h(()=>{"use strict";w();R();os();bs();vs();re();Ke();Re();As();on="brain-findings-card",nn=pr({min_severity:Hi(Ht.floor,k.severities),max_findings:dr(Ht.limit)}),ha=4,ua=3,$r=class extends Ee{constructor(){super(...arguments);this.board=new q(this,ut);this.form=nn;this.topic=Dt}static getConfigForm(){return nn}static getStubConfig(){return{title:k.name}}rowsSize({findings:e,guesses:r}){let{min_severity:i,max_findings:n}=this.config;return hr(e,i).slice(0,n).length*ha+r.length*ua}hasNothingToSay(e){let{ran:r,blind:i}=e.status;return super.hasNothingToSay(e)&&(r>0||!i.length)}renderList(){return a`<brain-finding-list
      embedded
      .hass=${this.hass}
      .board=${this.board.state}
      .floor=${this.config.min_severity}
      .limit=${this.config.max_findings}
    ></brain-finding-list>`}};$r=c([u(on)],$r);er({type:on,name:Ht.name,description:Ht.description})});function ln(s,t){return s.connection.sendMessagePromise({type:"brain/proposals/trial",proposal_id:t})}function dn(s,t){return s.connection.sendMessagePromise({type:"brain/proposals/accept",proposal_id:t})}function pn(s,t,e){return s.connection.sendMessagePromise({type:"brain/proposals/decline",proposal_id:t,...e?{note:e}:{}})}var wr,Oe,Qe=h(()=>{"use strict";re();wr="proposals",Oe=cr("brain/proposals/subscribe")});var Pe,Cs=h(()=>{"use strict";Pe={name:"brAIn",menu:"Sidebar toggle",tabs:"brAIn pages",waiting:(s,t)=>`${s}, ${t} waiting`,settings:"brAIn settings"}});var me,cn=h(()=>{"use strict";w();R();B();Cs();me=class extends j{constructor(){super(...arguments);this.links=[];this.current="";this.moreLeft=!1;this.moreRight=!1;this.sizes=new ResizeObserver(()=>this.showCurrent())}render(){return a`
      <nav aria-label=${Pe.tabs} @scroll=${this.measure}>
        ${this.links.map(({path:e,label:r,count:i})=>a`<a
              href="/brain/${e}"
              aria-current=${e===this.current?"page":p}
              aria-label=${i?Pe.waiting(r,i):p}
              >${r}${i?a`<b class="small">${i}</b>`:p}</a
            >`)}
      </nav>
      ${this.moreLeft?this.renderArrow("left",-1):p}
      ${this.moreRight?this.renderArrow("right",1):p}
    `}firstUpdated(){for(let e of[this.nav,...this.nav.querySelectorAll("a")])this.sizes.observe(e)}updated(e){e.has("current")&&this.showCurrent()}renderArrow(e,r){return a`<div class="arrow ${e}" aria-hidden="true" @click=${()=>this.nav.scrollBy({left:r*this.nav.clientWidth/2,behavior:"smooth"})}>
      <ha-icon icon="mdi:chevron-${e}"></ha-icon>
    </div>`}showCurrent(){let e=this.nav.querySelector("[aria-current]")?.getBoundingClientRect(),{left:r,right:i}=this.nav.getBoundingClientRect();e&&(this.nav.scrollLeft+=(e.left+e.right-r-i)/2),this.measure()}measure(){let{left:e,right:r}=this.nav.getBoundingClientRect(),i=[...this.nav.children].map(n=>n.getBoundingClientRect());this.moreLeft=i.some(n=>n.left<e-1),this.moreRight=i.some(n=>n.right>r+1)}};me.styles=[_,x`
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
    `],c([v({attribute:!1})],me.prototype,"links",2),c([v()],me.prototype,"current",2),c([M()],me.prototype,"moreLeft",2),c([M()],me.prototype,"moreRight",2),c([Qt("nav")],me.prototype,"nav",2),me=c([u("brain-tab-bar")],me)});var U,kr=h(()=>{"use strict";U={name:"Activity",day:"Day",earlier:"Previous day",later:"Next day",today:"Today",refresh:"Refresh",search:"Search by name, state or cause",causes:"Cause",changes:"Changes",found:(s,t)=>`${s}. Changes listed: ${t}.`,gap:(s,t)=>`brAIn could not see from ${s} to ${t}.`,midnight:"midnight",unseen:"brAIn could not see this day",unseenDetail:"Home Assistant was not running, or the recorder held nothing from this day when brAIn looked. Things may well have changed.",quiet:"No changes",partlyQuiet:"No changes in the time that brAIn could see",quietDetail:"brAIn follows what can be switched or set, such as lights, covers, locks and heating. Sensors are not listed.",noMatch:"No changes match",clear:"Show all"}});function gt({offset:s,size:t,total:e,turn:r},i){if(e<=t&&!s)return p;let n=Math.min(s+t,e);return a`<nav class="inline spread" aria-label=${$.pages}>
    ${T({label:$.newer,disabled:!s,press:()=>r(s-t)})}
    <span class="secondary small" role="status">
      ${$.range(i.number(s+1),i.number(n),i.number(e))}
    </span>
    ${T({label:$.older,disabled:n>=e,press:()=>r(s+t)})}
  </nav>`}var Tr=h(()=>{"use strict";w();O();L()});var mn=h(()=>{"use strict"});function Ms({start:s,end:t},e){let r=i=>e.place(i).minute?e.time(i):U.midnight;return U.gap(r(s),r(t))}var fa,bt,hn=h(()=>{"use strict";w();R();te();F();B();kr();fa={person:"mdi:account",voice:"mdi:microphone",automation:"mdi:robot",script:"mdi:script-text",scene:"mdi:palette",program:"mdi:api",brain:"mdi:brain",echo:"mdi:link-variant"};bt=class extends C{render(){let{rows:t}=this.activity;return a`<ul aria-label=${U.changes}>
      ${t.map((e,r)=>a`${this.renderChange(e)}${this.renderGaps(e,t[r+1])}`)}
    </ul>`}renderChange({at:t,entity_id:e,name:r,...i}){return a`<li class=${i.cause}>
      <ha-icon .icon=${fa[i.cause]??"mdi:help"}></ha-icon>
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
    </li>`}renderGaps(t,e){if(!e)return p;let[r,i]=[Date.parse(e.at),Date.parse(t.at)];return this.activity.gaps.filter(({start:n,end:o})=>r<=Date.parse(n)&&Date.parse(o)<=i).reverse().map(n=>a`<li class="gap secondary"><i></i>${Ms(n,this.formats)}</li>`)}};bt.styles=[_,x`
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
    `],c([v({attribute:!1})],bt.prototype,"activity",2),bt=c([u("brain-activity-list")],bt)});var ba,et,fn=h(()=>{"use strict";w();R();Qe();Q();O();F();Ce();dt();L();Ae();Tr();re();B();mn();kr();hn();ba=250,et=class extends C{constructor(){super();this.selection={search:"",offset:0};this.activity=new q(this,async(e,r)=>{let{selection:i}=this,n={type:"brain/activity/list",limit:50,...i};r(await e.sendMessagePromise(n)),i===this.selection&&(this.answered=i)});new q(this,e=>Oe(e,()=>{this.activity.refresh()}))}render(){let{state:e}=this.activity;if(e.is!=="loaded")return a`<ha-card>${pe(e,()=>this.select({date:void 0}))}</ha-card>`;let{data:r}=e,{formats:i}=this,n=U.found(i.day(r.date,"long"),i.number(r.total));return a`<div class="stack">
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
          ${r.seen?r.gaps.map(o=>We(Ms(o,i),"mdi:eye-off-outline")):p}
          ${r.notes.map(o=>We(o))}
          ${r.rows.length?this.renderRows(r):this.renderEmpty(r)}
        </section>
      </ha-card>
    </div>`}renderDays({first_date:e,last_date:r}){let i=this.selection.date??r,n=o=>{e<=o&&o<=r&&this.select({date:o===r?void 0:o})};return a`<div class="days">
      ${je("mdi:chevron-left",U.earlier,()=>n(Mt(i,-1)),i<=e)}
      <label>
        <span aria-hidden="true">${this.formats.day(i,"long")}</span>
        <input
          type="date"
          aria-label=${U.day}
          min=${e}
          max=${r}
          .value=${i}
          @click=${o=>o.target.showPicker?.()}
          @change=${o=>n(ae(o))}
        />
      </label>
      ${je("mdi:chevron-right",U.later,()=>n(Mt(i,1)),i>=r)}
      ${T({label:i===r?U.refresh:U.today,press:()=>n(r)})}
    </div>`}renderFilters({causes:e,seen:r}){let{cause:i,search:n}=this.selection,o=e.reduce((l,{count:m})=>l+m,0),d=[{cause:void 0,label:$.all,count:o},...e.filter(({cause:l,count:m})=>m||l===i)].map(({cause:l,label:m,count:g})=>({value:l,label:m,count:r?this.formats.number(g):void 0}));return a`<div class="search">
        <ha-icon icon="mdi:magnify"></ha-icon>
        <input
          type="search"
          autocomplete="off"
          maxlength=${200}
          aria-label=${U.search}
          placeholder=${U.search}
          .value=${n}
          @input=${l=>this.select({search:ae(l)},ba)}
        />
      </div>
      ${Je(U.causes,d,i,l=>this.select({cause:l}))}`}renderRows(e){let r=i=>{this.select({date:e.date,offset:i,until:i?e.end:void 0}),this.renderRoot.querySelector("section")?.scrollIntoView({block:"start"})};return a`<brain-activity-list .hass=${this.hass} .activity=${e}></brain-activity-list>
      ${gt({offset:e.offset,size:50,total:e.total,turn:r},this.formats)}`}renderEmpty({seen:e,gaps:r}){if(!e)return N(U.unseen,a`<p>${U.unseenDetail}</p>`,"mdi:eye-off-outline");if(this.answered?.cause||this.answered?.search){let n=()=>{this.select({cause:void 0,search:""}),this.focusOn("section")};return N(U.noMatch,T({label:U.clear,press:n}),"mdi:magnify")}let i=r.length?U.partlyQuiet:U.quiet;return N(i,a`<p>${U.quietDetail}</p>`,"mdi:sleep")}select(e,r=0){this.selection={...this.selection,offset:0,until:void 0,...e},window.clearTimeout(this.typing),this.typing=window.setTimeout(()=>{this.activity.refresh()},r)}};et.styles=[_,X,x`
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
    `],c([M()],et.prototype,"selection",2),c([M()],et.prototype,"answered",2),et=c([u("brain-activity-view")],et)});var b,ee=h(()=>{"use strict";b={name:"Diagnostics",problems:"Problems",checks:"House checks",checksEmpty:"There are no checks.",checksHelp:"How each check last ended, its open findings, and how you have answered it.",columns:{check:"Check",open:"Open",fixed:"Fixed",wrong:"Wrong"},standings:{failed:"Failed",skipped:"Skipped",waiting:"Not run yet",off:"Turned off",ran:"Ran"},tally:(s,t)=>`${s} ${t.toLowerCase()}`,ran:s=>`Ran ${s}`,lastRan:s=>`Last ran ${s}`,neverRan:"Has never run",onTrial:"On trial",measures:"What brAIn has measured",measuresHelp:"Some checks compare the house with its own past. Each waits for its measure.",measuresEmpty:"Nothing has been measured since Home Assistant started.",readiness:{collecting:"Collecting",ready:"Ready",unavailable:"Unavailable"},readyOn:s=>`Expected to be ready on ${s}.`,shadow:"Checks on trial",shadowHelp:"A check on trial runs, but its findings are only counted here.",shadowEmpty:"No check is on trial.",settled:"Findings you have answered",settledEmpty:"No answer is holding a finding back.",endings:{fixed:"Fixed",wrong:"Wrong"},unsettle:"Report it again",unsettled:s=>`Will be reported whenever brAIn sees it: ${s}`,ledger:"What brAIn has seen",since:s=>`Since ${s}`,ledgerEmpty:"No history has been read yet.",daysSeen:"Days seen",changes:"Changes",presses:"Made by hand",cause:"Cause",nearMisses:"Nearly a habit",nearMissesEmpty:"Nothing came close to being a proposal.",refusedConditions:"Rules you override that brAIn left alone",scorecard:"Scorecard",scorecardEmpty:"Your answers will be counted here.",score:(s,t)=>`${s} accepted, ${t} declined`,paused:"Paused",resume:"Resume",resumed:s=>`Resumed: ${s}`,answers:"Your answers",answersEmpty:"You have not answered a proposal yet.",outcomes:{accepted:"Accepted",declined:"Declined"},edits:"Changes to your files",editsEmpty:"brAIn has not changed any file.",undone:"Undone"}});var bn,ya,se,gn,Os,_r,Tm,_m,yn=h(()=>{we();bn=Symbol.for(""),ya=s=>{if(s?.r===bn)return s?._$litStatic$},se=(s,...t)=>({_$litStatic$:t.reduce((e,r,i)=>e+(n=>{if(n._$litStatic$!==void 0)return n._$litStatic$;throw Error(`Value passed to 'literal' function must be a 'literal' result: ${n}. Use 'unsafeStatic' to pass non-literal values, but
            take care to ensure page security.`)})(r)+s[i+1],s[0]),r:bn}),gn=new Map,Os=s=>(t,...e)=>{let r=e.length,i,n,o=[],d=[],l,m=0,g=!1;for(;m<r;){for(l=t[m];m<r&&(n=e[m],(i=ya(n))!==void 0);)l+=i+t[++m],g=!0;m!==r&&d.push(n),o.push(l),m++}if(m===r&&o.push(t[r]),g){let f=o.join("$$lit$$");(t=gn.get(f))===void 0&&(o.raw=o,gn.set(f,t=o)),e=d}return s(t,...e)},_r=Os(a),Tm=Os(fe),_m=Os(di)});var vn=h(()=>{yn()});function $n(s,{check:t,subject:e}){return s.connection.sendMessagePromise({type:"brain/findings/unsettle",check:t,subject:e})}function wn(s,t){return s.connection.sendMessagePromise({type:"brain/scorecard/resume",producer:t})}var xn,Sr=h(()=>{"use strict";re();xn=mr("brain/diagnostics")});var H,ie=h(()=>{"use strict";w();R();te();Q();F();Ot();B();H=class extends C{constructor(){super();this.action=new K(this);new le(this,"li[tabindex]",()=>this.renderRoot.querySelector("h3"))}render(){return a`<ha-card>
      <section class="stack" aria-labelledby="heading">
        <h3 id="heading" tabindex="-1">${this.heading}</h3>
        ${this.action.renderFailure()} ${this.renderBody()}
      </section>
    </ha-card>`}renderRows(e,r){return e.length?a`<ul class="stack">
      ${e.map(({title:i,details:n,end:o})=>a`<li class="row" tabindex="-1">
            <div>
              <p>${i}</p>
              ${n.map(d=>d?a`<p class="secondary">${d}</p>`:p)}
            </div>
            ${o}
          </li>`)}
    </ul>`:a`<p class="secondary">${r}</p>`}async command(e,r){await this.action.run(e,r),I(this,"brain-changed")}static{this.styles=[_,x`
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
    `]}};c([v({attribute:!1})],H.prototype,"data",2)});var Er,kn=h(()=>{"use strict";R();O();ee();ie();Er=class extends H{constructor(){super(...arguments);this.heading=b.answers}renderBody(){let e=this.data.answers.map(({at:r,title:i,outcome:n,note:o})=>({title:i,details:[o&&`\u201C${o}\u201D`,this.formats.dateTime(r)],end:Y(b.outcomes[n],n==="accepted"?"good":void 0)}));return this.renderRows(e,b.answersEmpty)}};Er=c([u("brain-answers-section")],Er)});function Sn({enabled:s,status:t}){return s?t??"waiting":"off"}var va,Tn,_n,Ut,En=h(()=>{"use strict";w();R();O();Rs();ee();ie();va=["ran","skipped","failed","waiting","off"],Tn={ran:"good",skipped:"warning",failed:"bad"},_n=["open","fixed","wrong"];Ut=class extends H{constructor(){super(...arguments);this.heading=b.checks}renderBody(){let e=xr(this.data.checks,({family:r})=>r);return a`<p class="secondary">${e.length?b.checksHelp:b.checksEmpty}</p>
      <div>${e.map(([r,i])=>this.renderFamily(r,i))}</div>`}renderFamily(e,r){let i=r.map(Sn),n=va.map(o=>{let d=i.filter(l=>l===o).length;return d?Y(b.tally(d,b.standings[o]),Tn[o]):p});return W(a`<span class="family">${e}</span><span class="inline">${n}</span>`,a`<table aria-label=${e}>
        <thead class="small">
          <tr>
            <th scope="col">${b.columns.check}</th>
            ${_n.map(o=>a`<th scope="col" class="count">${b.columns[o]}</th>`)}
          </tr>
        </thead>
        <tbody>
          ${r.map(o=>this.renderCheck(o))}
        </tbody>
      </table>`,i.includes("failed"))}renderCheck(e){return a`<tr>
      <th scope="row">
        <p>${e.label} ${e.shadow?Y(b.onTrial,"accent"):p}</p>
        <p class="standing inline secondary small">
          <span>${this.renderStanding(e)}</span><span>${e.id}</span>
        </p>
        ${e.enabled&&e.reason?a`<p class="small">${e.reason}</p>`:p}
      </th>
      ${_n.map(r=>a`<td class="count ${e[r]?"":"secondary"}">
            ${this.formats.number(e[r])}
          </td>`)}
    </tr>`}renderStanding(e){let r=Sn(e),i=e.last_ran&&this.formats.dateTime(e.last_ran);return r==="ran"?i?b.ran(i):b.standings.ran:a`${Y(b.standings[r],Tn[r])}
    ${i?b.lastRan(i):b.neverRan}`}};Ut.styles=[H.styles,x`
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
    `],Ut=c([u("brain-checks-section")],Ut)});function Rr(s,t){return s.connection.sendMessagePromise({type:"brain/undo",edit_id:t})}var Ps=h(()=>{"use strict"});var Ar,Rn=h(()=>{"use strict";R();O();Ps();L();de();ee();ie();Ar=class extends H{constructor(){super(...arguments);this.heading=b.edits}renderBody(){let e=this.data.edits.map(r=>({title:r.title,details:[`${r.file} \xB7 ${this.formats.dateTime(r.at)}`],end:r.undone?Y(b.undone):this.renderUndo(r)}));return this.renderRows(e,b.editsEmpty)}renderUndo({edit_id:e,title:r}){return T({label:$.undo,name:`${$.undo}: ${r}`,busy:this.action.running===e,press:()=>this.command(e,async()=>ht(e,(await Rr(this.hass,e)).summary))})}};Ar=c([u("brain-edits-section")],Ar)});function Cr(s,t){if(!s.length)return p;let e=s.map(({start:r,end:i})=>a`<li>${$.gap(t.dateTime(r),t.dateTime(i))}</li>`);return W($.gaps(s.length),a`<ul>
      ${e}
    </ul>`)}var Ds=h(()=>{"use strict";w();O();L()});var Mr,An=h(()=>{"use strict";w();R();O();Ds();ee();ie();Mr=class extends H{constructor(){super(...arguments);this.heading=b.ledger}renderBody(){let{since:e,days_seen:r,changes:i,presses:n,causes:o,gaps:d}=this.data.ledger,{formats:l}=this;if(!e)return a`<p class="secondary">${b.ledgerEmpty}</p>`;let m=[[b.daysSeen,r],[b.changes,i],[b.presses,n]];return a`
      <p class="secondary">${b.since(l.dateTime(e))}</p>
      ${pt(m.map(([g,f])=>[g,l.number(f)]))}
      ${o.length?this.renderCauses():p} ${Cr(d,l)}
    `}renderCauses(){return a`<table>
      <thead>
        <tr>
          <th scope="col">${b.cause}</th>
          <th scope="col" class="count">${b.changes}</th>
        </tr>
      </thead>
      <tbody>
        ${this.data.ledger.causes.map(({label:e,count:r})=>a`<tr>
              <th scope="row">${e}</th>
              <td class="count">${this.formats.number(r)}</td>
            </tr>`)}
      </tbody>
    </table>`}};Mr=c([u("brain-ledger-section")],Mr)});var xa,Or,Cn=h(()=>{"use strict";w();R();O();ee();ie();xa={collecting:"accent",ready:"good",unavailable:"warning"},Or=class extends H{constructor(){super(...arguments);this.heading=b.measures}renderBody(){let e=this.data.measures.map(r=>({title:r.label,details:[r.detail,this.expectation(r)],end:Y(b.readiness[r.state],xa[r.state])}));return a`${e.length?a`<p class="secondary">${b.measuresHelp}</p>`:p}
    ${this.renderRows(e,b.measuresEmpty)}`}expectation({state:e,ready_at:r}){if(e!=="collecting"||!r)return null;let{formats:i}=this;return b.readyOn(i.day(i.place(r).date,"long"))}};Or=c([u("brain-measures-section")],Or)});function yt(s){return a`<ul class="stack">
    ${s.map(({title:t,reason:e})=>a`<li>
          <p>${t}</p>
          <p class="secondary">${e}</p>
        </li>`)}
  </ul>`}var Pr=h(()=>{"use strict";w()});var Dr,Mn=h(()=>{"use strict";w();R();Pr();ee();ie();Dr=class extends H{constructor(){super(...arguments);this.heading=b.nearMisses}renderBody(){let{near_misses:e,ledger:r}=this.data,i=r.since?b.nearMissesEmpty:b.ledgerEmpty;return e.length?yt(e):a`<p class="secondary">${i}</p>`}};Dr=c([u("brain-near-misses-section")],Dr)});var Hr,On=h(()=>{"use strict";R();Q();ee();ie();Hr=class extends H{constructor(){super(...arguments);this.heading=b.problems}willUpdate(){this.hidden=this.data.problems.length===0}renderBody(){return this.data.problems.map(Ge)}};Hr=c([u("brain-problems-section")],Hr)});var Ir,Pn=h(()=>{"use strict";R();Pr();ee();ie();Ir=class extends H{constructor(){super(...arguments);this.heading=b.refusedConditions}willUpdate(){this.hidden=this.data.refused_conditions.length===0}renderBody(){return yt(this.data.refused_conditions)}};Ir=c([u("brain-refused-conditions-section")],Ir)});var Br,Dn=h(()=>{"use strict";w();R();O();de();Sr();ee();ie();Br=class extends H{constructor(){super(...arguments);this.heading=b.scorecard}renderBody(){let e=this.data.scorecard.map(r=>({title:r.label,details:[b.score(r.accepted,r.declined)],end:r.paused?this.renderPaused(r):p}));return this.renderRows(e,b.scorecardEmpty)}renderPaused({producer:e,label:r}){return a`${Y(b.paused,"warning")}
    ${T({label:b.resume,name:`${b.resume}: ${r}`,busy:this.action.running===e,press:()=>this.command(e,async()=>{await wn(this.hass,e),ne({text:b.resumed(r)})})})}`}};Br=c([u("brain-scorecard-section")],Br)});var Ur,Lt,Hn=h(()=>{"use strict";w();R();O();Tr();de();Sr();ee();ie();Ur=10,Lt=class extends H{constructor(){super(...arguments);this.offset=0;this.heading=b.settled}renderBody(){let{settled:e}=this.data,r=e.length,i=Math.max(Math.ceil(r/Ur)-1,0),n=Math.min(this.offset,i*Ur),o=e.slice(n,n+Ur).map(l=>({title:l.title,details:[l.note&&`\u201C${l.note}\u201D`,`${b.endings[l.ending]} \xB7 ${this.formats.dateTime(l.at)}`],end:this.renderUnsettle(l)})),d=l=>this.offset=l;return a`${this.renderRows(o,b.settledEmpty)}
    ${gt({offset:n,size:Ur,total:r,turn:d},this.formats)}`}renderUnsettle(e){let r=`${e.check} ${e.subject}`;return T({label:b.unsettle,name:`${b.unsettle}: ${e.title}`,busy:this.action.running===r,press:()=>this.command(r,async()=>{await $n(this.hass,e),ne({text:b.unsettled(e.title)})})})}};c([M()],Lt.prototype,"offset",2),Lt=c([u("brain-settled-section")],Lt)});var Lr,In=h(()=>{"use strict";w();R();ee();ie();Lr=class extends H{constructor(){super(...arguments);this.heading=b.shadow}renderBody(){let e=this.data.shadow.map(({summary:r})=>({title:r,details:[]}));return a`${e.length?a`<p class="secondary">${b.shadowHelp}</p>`:p}
    ${this.renderRows(e,b.shadowEmpty)}`}};Lr=c([u("brain-shadow-section")],Lr)});var $a,Nt,Bn=h(()=>{"use strict";R();vn();Ke();Qe();F();Ae();re();B();Sr();kn();En();Rn();An();Cn();Mn();On();Pn();Dn();Hn();In();$a=[se`brain-problems-section`,se`brain-checks-section`,se`brain-measures-section`,se`brain-shadow-section`,se`brain-settled-section`,se`brain-ledger-section`,se`brain-near-misses-section`,se`brain-refused-conditions-section`,se`brain-scorecard-section`,se`brain-answers-section`,se`brain-edits-section`],Nt=class extends C{constructor(){super();this.diagnostics=new q(this,xn);this.refresh=()=>this.diagnostics.refresh();for(let e of[Oe,ut])Ii(this,e,this.refresh)}render(){let{state:e}=this.diagnostics;return e.is!=="loaded"?_r`<ha-card>${pe(e,this.refresh)}</ha-card>`:_r`<div class="stack" @brain-changed=${this.refresh}>
      ${$a.map(r=>_r`<${r} .hass=${this.hass} .data=${e.data}></${r}>`)}
    </div>`}};Nt.styles=_,Nt=c([u("brain-diagnostics-view")],Nt)});var G,Nr=h(()=>{"use strict";G={name:"Memory",heading:"What brAIn remembers",purpose:"Facts about your home that no sensor shows. Your notes on findings and proposals, and your answers to brAIn's questions, are kept here. Changing them changes nothing in the house.",add:"Add something to remember",example:"The garage freezer is off all winter",remember:"Remember",remembered:"Added to memory.",empty:"Nothing is remembered yet.",edit:"Edit as text",text:"Memory as text, one fact on each line",save:"Save",saved:"Memory saved.",stale:"Memory changed while you were editing, so your text cannot be saved yet. Nothing that you typed is lost.",added:"Added since",removed:"Removed since",merge:"Bring these changes into my text"}});function Ln(s,t){return s.connection.sendMessagePromise({type:"brain/memory/add",text:t})}function Nn(s,t,e){return s.connection.sendMessagePromise({type:"brain/memory/set",text:t,revision:e})}var Un,Hs=h(()=>{"use strict";re();Un=mr("brain/memory/get")});function zt(s){return s.split(/\r?\n/).filter(t=>t.trim())}function zn(s){return zt(s).map(t=>{let[,e,r]=wa.exec(t)??[];return e&&new Date(e).toJSON()?.startsWith(e)&&r?{date:e,text:r}:{text:t}})}function Fn(s,t){return{added:zr(zt(t),zt(s)),removed:zr(zt(s),zt(t))}}function qn(s,{added:t,removed:e}){let r=zr(s.trimEnd().split(`
`),e);return[...r,...zr(t,r),""].join(`
`).replace(/^\n/,"")}function zr(s,t){let e=[...s];for(let r of t){let i=e.indexOf(r);i>=0&&e.splice(i,1)}return e}var wa,Is=h(()=>{"use strict";wa=/^(\d{4}-\d{2}-\d{2}):\s*(.+)$/});var tt,jn=h(()=>{"use strict";w();R();te();Q();O();F();Ce();L();B();de();Hs();Nr();Is();tt=class extends C{constructor(){super(...arguments);this.action=new K(this)}render(){let{draft:e,latest:r,formats:i}=this,n=this.action.running!==void 0,o=r.revision!==e.base.revision&&!n;return a`<div class="stack">
      <div>
        <label for="text">${G.text}</label>
        <textarea
          id="text"
          aria-describedby="length"
          ?readonly=${n}
          .value=${e.text}
          @input=${d=>this.setText(ae(d))}
        ></textarea>
        <p id="length" class="secondary small">
          ${i.number(e.text.length)}/${i.number(r.limit)}
        </p>
      </div>
      ${o?this.renderConflict():this.action.renderFailure()}
      <div class="inline">
        ${T({label:G.save,look:"filled",busy:n,disabled:o,press:()=>this.save()})}
        ${T({label:$.cancel,disabled:n,press:()=>I(this,"brain-close")})}
      </div>
    </div>`}firstUpdated(){this.focusOn("textarea")}renderConflict(){let e=Fn(this.draft.base.text,this.latest.text),r=()=>{this.draft.base=this.latest,this.action.failure=void 0,this.setText(qn(this.draft.text,e)),this.focusOn("textarea")};return a`${Ge(G.stale)}
      ${["added","removed"].map(i=>e[i].length?a`<div>
              <p id=${i} class="secondary small">${G[i]}</p>
              <ul aria-labelledby=${i}>
                ${e[i].map(n=>a`<li>${n}</li>`)}
              </ul>
            </div>`:p)}
      <div>${T({label:G.merge,look:"tonal",press:r})}</div>`}setText(e){this.draft.text=e,this.requestUpdate()}async save(){let{text:e,base:r}=this.draft;await this.action.run("save",()=>Nn(this.hass,e,r.revision)),I(this,"brain-changed"),!this.action.failure&&(ne({text:G.saved}),I(this,"brain-close"))}};tt.styles=[_,X,x`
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
    `],c([v({attribute:!1})],tt.prototype,"draft",2),c([v({attribute:!1})],tt.prototype,"latest",2),tt=c([u("brain-memory-editor")],tt)});var Fr,vt,Wn=h(()=>{"use strict";w();R();Q();O();F();Ce();vr();Ae();re();B();de();Hs();jn();Nr();Is();vt=class extends C{constructor(){super(...arguments);this.fact="";this.memory=new q(this,Un);this.action=new K(this);this.refresh=()=>this.memory.refresh();this.toasts=new Se(this);this.newestToast=this.toasts.about().at(-1)}willUpdate(){let e=this.toasts.about().at(-1);e&&e!==this.newestToast&&!this.action.running&&this.refresh(),this.newestToast=e}render(){let{state:e}=this.memory;return e.is!=="loaded"?a`<ha-card>${pe(e,this.refresh)}</ha-card>`:a`<ha-card>
      <section class="stack" aria-labelledby="heading">
        <h3 id="heading">${G.heading}</h3>
        <p class="secondary">${G.purpose}</p>
        ${Fr?this.renderEditor(e.data):this.renderDocument(e.data)}
      </section>
    </ha-card>`}renderEditor(e){return a`<brain-memory-editor
      .hass=${this.hass}
      .draft=${Fr}
      .latest=${e}
      @brain-changed=${this.refresh}
      @brain-close=${this.close}
    ></brain-memory-editor>`}renderDocument(e){let r=()=>{Fr={base:e,text:e.text},this.requestUpdate()};return a`
      ${this.renderLines(e.text)}
      <div>
        <label for="fact">${G.add}</label>
        <input
          id="fact"
          autocomplete="off"
          maxlength=${yr}
          placeholder=${G.example}
          .value=${this.fact}
          @input=${i=>this.fact=ae(i)}
          @keydown=${({key:i,isComposing:n})=>i==="Enter"&&!n&&this.add()}
        />
      </div>
      ${this.action.renderFailure()}
      <div class="inline spread">
        ${T({label:G.remember,look:"filled",busy:this.action.running!==void 0,disabled:!this.fact.trim(),press:()=>this.add()})}
        ${T({id:"edit",label:G.edit,press:r})}
      </div>
    `}renderLines(e){let r=zn(e);return r.length?a`<ul class="lines stack" tabindex="0" aria-labelledby="heading">
      ${r.map(({date:i,text:n})=>a`<li>
            <p>${n}</p>
            ${i?a`<time class="secondary small" datetime=${i}>${this.formats.date(i)}</time>`:p}
          </li>`)}
    </ul>`:a`<p class="lines secondary">${G.empty}</p>`}async add(){let{fact:e}=this;e.trim()&&await this.action.run("add",async()=>{await Ln(this.hass,e),this.fact===e&&(this.fact=""),ne({text:G.remembered}),await this.refresh(),await this.updateComplete,this.renderRoot.querySelector("li:last-child")?.scrollIntoView({block:"nearest"})})}close(){Fr=void 0,this.requestUpdate(),this.focusOn("#edit")}};vt.styles=[_,X,x`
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
    `],c([M()],vt.prototype,"fact",2),vt=c([u("brain-memory-view")],vt)});var S,P,Ft,ye=h(()=>{"use strict";L();S={name:"Proposals",try:"Try it for a week",enable:"Enable it",keep:"Keep it",decline:"No thanks",yaml:"The exact YAML",addByHand:"You can add it yourself. This is what brAIn would have written:",openAutomation:"Open automation",expected:s=>`Expected to agree with you ${s} of the time.`,editsRule:"Edits your rule",change:"Change it",before:"Firings as it is",after:"Firings with the change",unknown:"Not known",diff:s=>`The change to ${s}`,added:"Added:",removed:"Removed:",changeByHand:"You can make the change yourself. The whole automation would read:",note:{label:"Why not? (optional)",example:"My partner works nights",help:"brAIn will not offer this again.",confirm:"Decline"},declined:s=>`Declined: ${s}`,onTrial:"On trial",trialOver:"Trial finished",trialProgress:"Trial progress",trialDay:(s,t)=>`Day ${s} of ${t}`,trialEnds:s=>`Ends ${s}`,trialEnded:s=>`Ended ${s}`,pending:s=>`${V(s,"firing")} too recent to grade.`,verdicts:{agreed:"Agreed",nothing:"Nothing happened",opposite:"You did the opposite"},readingDetail:"brAIn is looking for things you do by hand at about the same time each day.",empty:"No proposals right now",nearMisses:s=>`Nearly a habit (${s})`,waitingCount:s=>`${V(s,"proposal")} waiting for your answer`},P={press:"You, by hand",opposite:"You did the opposite",firing:"Would have fired",band:s=>`Within ${s} min`,matched:"Kept the habit",missed:"Missed",unreplayed:"Not replayed",kinds:{unseen:"Could not see",off_day:"Does not apply",upcoming:"Still to come"},summary:(s,t,e,r)=>`Your presses around ${s}, day by day. You kept the habit on ${t} of ${V(e,"day")}.`+(r?` brAIn could not see ${V(r,"other day")}.`:""),table:"Day by day",day:"Day",none:"None",oppositeAt:s=>`${s} (the opposite)`},Ft={name:"brAIn proposals",description:"Automations that brAIn offers from your habits, with the evidence for each.",limit:"Most proposals to show",compact:"Leave out the day-by-day picture"}});var ve,Gn=h(()=>{"use strict";w();R();O();L();B();ve=class extends j{constructor(){super(...arguments);this.text="";this.label="";this.outcome=""}render(){return a`
      <pre dir="ltr" tabindex="0" role="group" aria-label=${this.label}>${this.text}</pre>
      <div class="inline">
        <span class="secondary small" role="status">${this.outcome}</span>
        ${T({label:$.copy,press:()=>this.copy()})}
      </div>
    `}async copy(){try{await navigator.clipboard.writeText(this.text),this.outcome=$.copied}catch{this.outcome=this.copySelection()?$.copied:$.copyByHand}}copySelection(){let e=i=>{i.clipboardData?.setData("text/plain",this.text),i.preventDefault()};getSelection()?.selectAllChildren(this.block),document.addEventListener("copy",e);let r=document.execCommand("copy");return document.removeEventListener("copy",e),r&&getSelection()?.removeAllRanges(),r}};ve.styles=[_,x`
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
    `],c([v()],ve.prototype,"text",2),c([v()],ve.prototype,"label",2),c([M()],ve.prototype,"outcome",2),c([Qt("pre")],ve.prototype,"block",2),ve=c([u("brain-code")],ve)});function ka(s){let t=a`<code>${s.startsWith("@@")?"\u2026":s.slice(1)}</code>`;switch(s[0]){case"+":return a`<ins><span class="unseen-text">${S.added}</span>${t}</ins>`;case"-":return a`<del><span class="unseen-text">${S.removed}</span>${t}</del>`;default:return a`<div class="secondary">${t}</div>`}}var rt,Yn=h(()=>{"use strict";w();R();B();ye();rt=class extends j{constructor(){super(...arguments);this.text="";this.label=""}render(){return a`<p id="label" class="secondary small">${this.label}</p>
      <div class="scroll" dir="ltr" tabindex="0" role="group" aria-labelledby="label">
        <div class="lines">
          ${this.text.replace(/^@@.*\r?\n/,"").trimEnd().split(/\r?\n/).map(ka)}
        </div>
      </div>`}};rt.styles=[_,x`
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
    `],c([v()],rt.prototype,"text",2),c([v()],rt.prototype,"label",2),rt=c([u("brain-diff")],rt)});var Kn,Vn=h(()=>{"use strict";w();Kn=x`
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
`});function Bs(s){return s.kind!=="counted"?P.kinds[s.kind]:s.matched?P.matched:P.missed}function Us(s,t){return s.presses.map(({at:r,opposite:i})=>i?P.oppositeAt(t.time(r)):t.time(r)).join(", ")||(s.kind==="unseen"?P.kinds.unseen:P.none)}function Ls(s,t){return s.firings.map(({at:r,verdict:i})=>i?`${t.time(r)} (${S.verdicts[i]})`:t.time(r)).join(", ")||(s.replayed?P.none:P.unreplayed)}function Zn(s,t){return a`<table class="small" aria-label=${P.table}>
    <thead>
      <tr>
        <th scope="col">${P.day}</th>
        <th scope="col">${P.press}</th>
        <th scope="col">${P.firing}</th>
      </tr>
    </thead>
    <tbody>
      ${[...s.days].reverse().map(e=>a`<tr>
            <th scope="row">
              ${t.day(e.date,"short")}
              <div class="secondary">${Bs(e)}</div>
            </th>
            <td>${Us(e,t)}</td>
            <td>${Ls(e,t)}</td>
          </tr>`)}
    </tbody>
  </table>`}var Ns=h(()=>{"use strict";w();ye()});function Jn(s){return s.kind==="counted"&&!s.replayed}function Ta(s){return s.matched?"matched":"missed"}var xt,Xn=h(()=>{"use strict";w();R();F();B();ye();Vn();Ns();xt=class extends C{render(){let{anchor:t,reach:e,tolerance:r,days:i}=this.strip,{formats:n}=this,o=i.filter(m=>m.kind==="counted"),d=P.summary(n.clock(t),o.filter(m=>m.matched).length,o.length,i.filter(m=>m.kind==="unseen").length),l=new Set([i[0],i.at(-1)]);return a`
      <div class="chart small secondary" dir="ltr" role="img" aria-label=${d}>
        <div class="times">
          ${[-e,0,e].map(m=>a`<span>${n.clock(t,m)}</span>`)}
        </div>
        <div class="plot">
          <div class="band" style="height: ${r/e*100}%"></div>
          ${i.map(m=>this.renderDay(m))}
        </div>
        <div class="dates">
          ${[...l].map(m=>m&&a`<span>${n.day(m.date)}</span>`)}
        </div>
      </div>
      ${this.renderLegend()}
    `}renderDay(t){let{formats:e}=this,r=[`${e.day(t.date,"short")}: ${Bs(t)}`,`${P.press}: ${Us(t,e)}`,`${P.firing}: ${Ls(t,e)}`].join(`
`);return a`<div class="day ${t.kind}" title=${r}>
      ${Jn(t)?this.renderMark("unreplayed",0):p}
      ${t.firings.map(({offset:i})=>this.renderMark("firing",i))}
      ${t.presses.map(({offset:i,opposite:n})=>this.renderMark(n?"opposite":"press",i))}
      ${t.kind==="counted"?a`<i class="tally ${Ta(t)}"></i>`:p}
    </div>`}renderMark(t,e){let r=Math.min(Math.max(e/this.strip.reach,-1),1)*50+50;return a`<i class="mark ${t}" style="top: ${r}%"></i>`}renderLegend(){let{days:t,tolerance:e}=this.strip,r=t.flatMap(o=>o.presses),i=t.filter(o=>o.kind==="counted"),n=[["press",P.press,r.some(o=>!o.opposite)],["opposite",P.opposite,r.some(o=>o.opposite)],["firing",P.firing,t.some(o=>o.firings.length>0)],["unreplayed",P.unreplayed,t.some(Jn)],["band",P.band(e),!0],["matched",P.matched,i.some(o=>o.matched)],["missed",P.missed,i.some(o=>!o.matched)],...Object.entries(P.kinds).map(([o,d])=>[o,d,t.some(l=>l.kind===o)])];return a`<ul class="legend small secondary" aria-hidden="true">
      ${n.map(([o,d,l])=>l?a`<li><i class="key ${o}"></i>${d}</li>`:p)}
    </ul>`}};xt.styles=[_,Kn],c([v({attribute:!1})],xt.prototype,"strip",2),xt=c([u("brain-strip")],xt)});var Qn,_a,$t,eo=h(()=>{"use strict";w();R();O();F();B();ye();Qn=864e5,_a=[["agreed","mdi:check-circle"],["nothing","mdi:minus-circle-outline"],["opposite","mdi:close-circle"]],$t=class extends C{render(){let{started:t,ends:e,finished:r,pending:i,reason:n,summary:o,agreed:d}=this.trial,l=Date.parse(e)-Date.parse(t),m=Math.max(Date.now()-Date.parse(t),0),g=Math.round(l/Qn),f=Math.min(Math.floor(m/Qn)+1,g),E=this.formats.dateTime(e);return a`<div class="stack">
      <div class="inline spread">
        <strong>${r?S.trialOver:S.trialDay(f,g)}</strong>
        <span class="secondary small">
          ${r?S.trialEnded(E):S.trialEnds(E)}
        </span>
      </div>
      ${rr(S.trialProgress,r?1:m/l)}
      <p>${o} ${n&&!o.includes(n)?n:p}</p>
      ${d===null?p:this.renderVerdicts()}
      ${i?a`<p class="secondary small">${S.pending(i)}</p>`:p}
    </div>`}renderVerdicts(){return a`<ul class="inline">
      ${_a.map(([t,e])=>a`<li>
            <ha-icon class=${t} .icon=${e}></ha-icon>
            ${S.verdicts[t]} <strong>${this.trial[t]}</strong>
          </li>`)}
    </ul>`}};$t.styles=[_,x`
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
    `],c([v({attribute:!1})],$t.prototype,"trial",2),$t=c([u("brain-trial")],$t)});var De,to=h(()=>{"use strict";w();R();Q();Gn();O();Ps();vr();gr();Qe();Yn();ye();Xn();Ns();eo();De=class extends ce{constructor(){super(...arguments);this.compact=!1;this.declining=!1}render(){let{hass:e,proposal:r}=this,{icon:i,title:n,evidence:o,trial:d,edits:l,diff:m}=r,g=this.compact?null:r.strip,{failure:f}=this.action,E=f?.of==="accept"&&f.code==="refused",A=a`<brain-code .text=${r.yaml} .label=${S.yaml}></brain-code>`;return a`<article class="stack" aria-labelledby="title">
      <header>
        <ha-icon .icon=${i}></ha-icon>
        <div class="inline spread">
          <h3 id="title" tabindex="-1">${n}</h3>
          ${l?Y(S.editsRule,"warning"):p}
          ${d?Y(d.finished?S.trialOver:S.onTrial,"accent"):p}
        </div>
      </header>
      <p>${o}</p>
      ${g?a`<brain-strip .hass=${e} .strip=${g}></brain-strip>`:p}
      ${this.renderComparison()??this.renderReplay()}
      ${m?a`<brain-diff .text=${m} .label=${S.diff(l?.name??n)}></brain-diff>`:p}
      ${d?a`<brain-trial .hass=${e} .trial=${d}></brain-trial>`:p}
      <div class="details">
        ${g?W(P.table,Zn(g,this.formats)):p}
        ${E||m?p:W(S.yaml,A)}
      </div>
      ${this.action.renderFailure()}
      ${E?a`<p>${l?S.changeByHand:S.addByHand}</p>
              ${A}`:p}
      ${this.declining?this.renderDecline():this.renderAnswers()}
    </article>`}renderComparison(){let{comparison:e,replay:r}=this.proposal;if(!e)return;let i=n=>n===null?S.unknown:this.formats.number(n);return a`${pt([[S.before,i(e.before)],[S.after,i(e.after)]])}
      <p class="secondary">${[e.summary,...r?.notes??[]].join(" ")}</p>`}renderReplay(){let{replay:e,expected_agreement:r}=this.proposal,i=e?[e.summary,...e.notes]:[];return r!==null&&i.push(S.expected(this.formats.percent(r))),i.length?a`<p class="secondary">${i.join(" ")}</p>`:p}renderAnswers(){let{running:e}=this.action,r=e!==void 0,{status:i,edits:n,trial_refusal:o}=this.proposal,d=i==="trialling",l=d||!!o;return a`${o&&!d?We(o):p}
      <div class="inline">
        ${l?p:T({label:S.try,look:"filled",busy:e==="trial",disabled:r,press:()=>this.action.run("trial",()=>ln(this.hass,this.proposal.id))})}
        ${T({label:n?S.change:d?S.keep:S.enable,look:l?"filled":"tonal",busy:e==="accept",disabled:r,press:()=>this.action.run("accept",()=>this.accept())})}
        ${T({id:"decline",label:S.decline,disabled:r,press:()=>this.declining=!0})}
      </div>`}renderDecline(){return a`<brain-note-form
      .wording=${S.note}
      .busy=${this.action.running==="decline"}
      @brain-confirm=${({detail:e})=>this.action.run("decline",()=>this.decline(e))}
      @brain-cancel=${this.cancelDecline}
    ></brain-note-form>`}async accept(){let{id:e,config:r}=this.proposal,{edit_id:i,summary:n}=await dn(this.hass,e),o=r.id?{label:S.openAutomation,href:`/config/automation/edit/${encodeURIComponent(r.id)}`}:void 0,d=async l=>(await Rr(l,i)).summary;this.answered({text:n,undo:{id:i,run:d},link:o})}async decline(e){await pn(this.hass,this.proposal.id,e),this.answered({text:S.declined(this.proposal.title)})}cancelDecline(){this.declining=!1,this.focusOn("#decline")}};De.styles=[ce.styles,x`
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
    `],c([v({attribute:!1})],De.prototype,"proposal",2),c([v({type:Boolean})],De.prototype,"compact",2),c([M()],De.prototype,"declining",2),De=c([u("brain-proposal")],De)});var wt,zs=h(()=>{"use strict";w();R();ar();te();$s();O();L();Ae();Qe();ye();Pr();to();wt=class extends oe{constructor(){super("brain-proposal");this.compact=!1;this.name=S.name;this.topic=wr}renderBoard({proposals:e,status:r}){let i=e.slice(0,this.limit),n=r.phase==="ready",o=r.explanation.map(d=>a`<p class="secondary">${d}</p>`);return a`
      <p class="unseen-text" role="status">${n?S.waitingCount(e.length):""}</p>
      ${_e(i,({id:d})=>d,d=>this.frame(this.renderRow(d)))}
      ${i.length?p:this.frame(this.renderStatus(r))}
      ${this.renderFooter(r,i.length,e.length,i.length?o:p)}
    `}answered(e){super.answered(e),e.detail.undo&&I(this,"brain-toast")}renderRow(e){return a`<brain-proposal
      .hass=${this.hass}
      .proposal=${e}
      .compact=${this.compact}
      @brain-answered=${this.answered}
    ></brain-proposal>`}renderStatus(e){let r=e.explanation.map(n=>a`<p>${n}</p>`),i=e.near_misses;switch(e.phase){case"starting":return N($.starting,r);case"unloaded":return fr();case"reading":return N($.reading,a`<p>${S.readingDetail}</p>
            ${e.progress===null?p:rr($.reading,e.progress)}`);case"ready":return a`${N(S.empty,r,"mdi:lightbulb-on-outline")}
        ${i.length?a`<div class="misses">
                ${W(S.nearMisses(i.length),yt(i))}
              </div>`:p}`}}};wt.styles=[oe.styles,x`
      .misses {
        padding: 0 16px 16px;
      }
    `],c([v({type:Boolean})],wt.prototype,"compact",2),wt=c([u("brain-proposal-list")],wt)});var y,He=h(()=>{"use strict";L();y={name:"Replay",intro:"See when an automation would have fired, going by your history. Nothing is run.",source:"What to replay",own:"One of yours",paste:"Paste YAML",search:"Search your automations",automations:"Your automations",off:"Off",noAutomations:"You have no automations yet. Paste one to try it out.",noMatch:"No automation has that name.",more:s=>`${s} more. Type to narrow the list.`,yaml:"The YAML of one automation",example:`triggers:
  - trigger: sun
    event: sunset`,run:"Replay it",period:"How far back",days:s=>V(s,"day"),running:"Replaying your history",refused:"brAIn cannot replay this automation",pasted:"Pasted automation",open:"Open automation",window:(s,t)=>`Replayed from ${s} to ${t}.`,late:"The history does not reach further back.",atMost:s=>`At most ${s}`,cut:(s,t,e)=>`Only the newest ${t} of ${e} ${s} are drawn and listed. The counts are whole.`,firings:"firings",stops:"stopped triggers",fired:"Would have fired",stopped:"Stopped",byConditions:"Stopped by a condition",byMode:"Dropped by the mode",byCondition:s=>`Stopped by condition ${s}`,show:"Show on the timeline",unseen:"Could not see",undrawn:"Not all drawn",weekend:"Weekend",picture:"Days across, time of day down. The tables below give the same.",trigger:"Trigger",condition:"Condition",firedColumn:"Fired",byDay:"Day by day",day:"Day",partly:"partly seen",eachTime:"Each time"}});var ro,so=h(()=>{we();ps();cs();ro=ir(class extends ct{constructor(s){if(super(s),s.type!==be.PROPERTY&&s.type!==be.ATTRIBUTE&&s.type!==be.BOOLEAN_ATTRIBUTE)throw Error("The `live` directive is not allowed on child or event bindings");if(!Ci(s))throw Error("`live` bindings can only contain a single expression")}render(s){return s}update(s,[t]){if(t===J||t===p)return t;let e=s.element,r=s.name;if(s.type===be.PROPERTY){if(t===e[r])return J}else if(s.type===be.BOOLEAN_ATTRIBUTE){if(!!t===e.hasAttribute(r))return J}else if(s.type===be.ATTRIBUTE&&e.getAttribute(r)===t+"")return J;return nr(s),t}})});var io=h(()=>{so()});function st(s,t){return s.states[t]?.attributes.friendly_name??t}var Fs,Ie,no=h(()=>{"use strict";w();R();io();te();O();F();Ce();B();He();Fs=50;Ie=class extends C{constructor(){super(...arguments);this.active=0}get all(){let{hass:e}=this,{compare:r}=new Intl.Collator(e.locale.language,{numeric:!0});return Object.keys(e.states).filter(i=>i.startsWith("automation.")).sort((i,n)=>r(st(e,i),st(e,n)))}get isOpen(){return this.query!==void 0||!this.value}render(){let{all:e,isOpen:r}=this;if(!e.length)return a`<p class="secondary">${y.noAutomations}</p>`;let i=(this.query??"").toLowerCase().split(/\s+/),n=e.filter(l=>{let m=`${st(this.hass,l)} ${l}`.toLowerCase();return i.every(g=>m.includes(g))}),o=r?n.slice(0,Fs):[],d=n.length>Fs?y.more(n.length-Fs):"";return a`<div class="search">
        <ha-icon icon="mdi:magnify"></ha-icon>
        <input
          role="combobox"
          autocomplete="off"
          aria-autocomplete="list"
          aria-controls="options"
          aria-expanded=${o.length>0}
          aria-activedescendant=${o.length?`option-${this.active}`:p}
          aria-label=${y.search}
          placeholder=${y.search}
          .value=${ro(this.query??(this.value?st(this.hass,this.value):""))}
          @focus=${l=>l.target.select()}
          @click=${()=>this.find(this.query??"")}
          @input=${l=>this.find(ae(l))}
          @keydown=${l=>this.onKey(l,o)}
          @blur=${()=>this.value&&this.find(void 0)}
        />
      </div>
      <ul
        id="options"
        role="listbox"
        tabindex="-1"
        aria-label=${y.automations}
        ?hidden=${!o.length}
        @mousedown=${l=>l.preventDefault()}
      >
        ${o.map((l,m)=>this.renderOption(l,m))}
      </ul>
      <p class="secondary small" role="status">
        ${r?n.length?d:y.noMatch:""}
      </p>`}renderOption(e,r){return a`<li
      id="option-${r}"
      role="option"
      aria-selected=${r===this.active}
      @click=${()=>this.pick(e)}
    >
      <span>${st(this.hass,e)}</span>
      ${this.hass.states[e]?.state==="off"?Y(y.off):p}
    </li>`}onKey(e,r){if(e.isComposing)return;let i={ArrowDown:1,ArrowUp:-1}[e.key],n=r[this.active];if(i){if(e.preventDefault(),!this.isOpen)return this.find("");this.active=(this.active+i+r.length)%(r.length||1),this.renderRoot.querySelector(`#option-${this.active}`)?.scrollIntoView({block:"nearest"})}else e.key==="Enter"&&n?this.pick(n):e.key==="Escape"&&this.find(void 0)}find(e){this.query=e,this.active=0}pick(e){this.find(void 0),I(this,"brain-pick",e)}};Ie.styles=[_,X,x`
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
    `],c([v()],Ie.prototype,"value",2),c([M()],Ie.prototype,"query",2),c([M()],Ie.prototype,"active",2),Ie=c([u("brain-automation-picker")],Ie)});function oo(s){let t=new Map(s.triggers.map(({index:n,label:o})=>[n,o])),e=new Map(s.conditions.map(({index:n,label:o})=>[n,o])),r=n=>typeof n!="number"?n==="fired"?y.fired:y.byMode:`${y.byCondition(n+1)}: ${e.get(n)}`,i=(n,o,d)=>({at:n,outcome:d,trigger:t.get(o??-1)??"",verdict:r(d)});return[...s.firings.map((n,o)=>i(n,s.fired_by[o],"fired")),...s.stopped.map(({at:n,trigger:o,condition:d})=>i(n,o,d??"dropped"))].sort((n,o)=>Date.parse(o.at)-Date.parse(n.at))}function jr(s){return[{kind:y.firings,times:s.firings,total:s.count??0},{kind:y.stops,times:s.stopped.map(({at:e})=>e),total:s.stopped_count??0}].filter(({times:e,total:r})=>e.length<r).map(({kind:e,times:r,total:i})=>({kind:e,total:i,shown:r.length,since:r[0]??s.end}))}function js(s,t){let e=Date.parse(s.end)-t*ke;return Date.parse(s.start)-e>6e4?e:void 0}function ao(s,t,e){let r=js(s,t),i=r??s.start,o=[...r?[{start:r,end:s.start}]:[],...s.gaps].map(d=>qr(d.start,d.end,e));return[...qr(i,s.end,e)].map(([d,l])=>({date:d,asked:l,unseen:o.map(m=>m.get(d)).filter(m=>m!==void 0)}))}function qr(s,t,e){let[r,i]=[e.place(s),e.place(t)],n=new Map;for(let o=r.date;o<=i.date;o=Mt(o,1)){let d=o===r.date?r.minute:0;n.set(o,[d,Math.max(d,o===i.date?i.minute:qs)])}return n}function lo({asked:[s,t],unseen:e}){return e.length>0&&e.reduce((r,[i,n])=>r+n-i,0)>=t-s}var qs,Wr=h(()=>{"use strict";dt();He();qs=1440});function po({triggers:s},t){return Ws([y.trigger,y.firedColumn,y.stopped],s.map(({index:e,label:r,fired:i,stopped:n})=>[`${e+1}. ${r}`,[i,n]]),t)}function co({conditions:s},t){return Ws([y.condition,y.stopped],s.map(({index:e,label:r,stopped:i})=>[`${e+1}. ${r}`,[i]]),t)}function mo({days:s},t,e){let r=t.map(i=>{let n=e.day(i.date,"short"),{fired:o=0,stopped:d=0}=s.find(({date:l})=>l===i.date)??{};return lo(i)&&!o&&!d?[n]:[i.unseen.length?`${n} (${y.partly})`:n,[o,d]]});return Ws([y.day,y.firedColumn,y.stopped],r.reverse(),e)}function Ws([s,...t],e,r){return e.length?a`<table aria-label=${s??p}>
    <thead>
      <tr>
        <th scope="col">${s}</th>
        ${t.map(i=>a`<th scope="col" class="count">${i}</th>`)}
      </tr>
    </thead>
    <tbody>
      ${e.map(([i,n])=>a`<tr>
            <th scope="row">${i}</th>
            ${n?.map(o=>a`<td class="count">${r.number(o)}</td>`)??a`<td class="count secondary" colspan=${t.length}>${y.unseen}</td>`}
          </tr>`)}
    </tbody>
  </table>`:p}var ho=h(()=>{"use strict";w();He();Wr()});function uo({outcome:s}){return typeof s=="number"?"stopped":s}function fo(s){return new Date(s).getUTCDay()%6===0}function Ys(s){return`${s/qs*100}%`}function Gs(s,t){if(!t)return p;let[e,r]=t;return a`<i
    class="shade ${s}"
    style="top: ${Ys(e)}; height: ${Ys(r-e)}"
  ></i>`}var Sa,Ea,Be,go=h(()=>{"use strict";w();R();F();B();He();Wr();Sa=[0,6,12,18,24],Ea=4,Be=class extends C{constructor(){super(...arguments);this.columns=[];this.marks=[]}render(){let{columns:e,formats:r,replay:i}=this,n=new Map(e.map(({date:m})=>[m,[]]));for(let m of this.marks){let{date:g,minute:f}=r.place(m.at);n.get(g)?.push(this.renderMark(m,f))}let[o]=jr(i).sort((m,g)=>Date.parse(g.since)-Date.parse(m.since)),d=o&&qr(i.start,o.since,r),l=Math.ceil(e.length/Ea);return a`
      <div
        class="chart small secondary"
        dir="ltr"
        role="img"
        aria-label="${i.summary} ${y.picture}"
      >
        <div class="times">
          ${Sa.map(m=>a`<span>${r.clock("00:00",m*60)}</span>`)}
        </div>
        <div class="plot">
          ${e.map(({date:m,asked:g,unseen:f},E)=>a`<div class="day" title=${r.day(m,"short")}>
                ${Gs(fo(m)?"asked weekend":"asked",g)}
                ${Gs("undrawn",d?.get(m))}
                ${f.map(A=>Gs("unseen",A))} ${n.get(m)}
                ${E%l===Math.floor((l-1)/2)?a`<span class="date">${r.day(m)}</span>`:p}
              </div>`)}
        </div>
      </div>
      ${this.renderLegend(d!==void 0)}
    `}renderMark(e,r){return a`<i
      class="mark ${uo(e)}"
      style="top: ${Ys(r)}"
      title="${this.formats.dateTime(e.at)}&#10;${e.trigger}&#10;${e.verdict}"
    ></i>`}renderLegend(e){let r=new Set(this.marks.map(uo));this.columns.some(({unseen:n})=>n.length)&&r.add("unseen"),this.columns.some(({date:n})=>fo(n))&&r.add("weekend"),e&&r.add("undrawn");let i=Object.entries({fired:y.fired,stopped:y.byConditions,dropped:y.byMode,unseen:y.unseen,undrawn:y.undrawn,weekend:y.weekend});return a`<ul class="inline small secondary" aria-hidden="true">
      ${i.map(([n,o])=>r.has(n)?a`<li><i class="key ${n}"></i>${o}</li>`:p)}
    </ul>`}};Be.styles=[_,x`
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
    `],c([v({attribute:!1})],Be.prototype,"replay",2),c([v({attribute:!1})],Be.prototype,"columns",2),c([v({attribute:!1})],Be.prototype,"marks",2),Be=c([u("brain-timeline")],Be)});var bo,xe,yo=h(()=>{"use strict";w();R();Q();O();F();Ce();Ds();L();Tr();B();He();Wr();ho();go();bo=20,xe=class extends C{constructor(){super(...arguments);this.offset=0}willUpdate(e){e.has("replay")&&this.narrow(void 0)}render(){let{replay:e,formats:r,only:i}=this,n=ao(e,this.days,r),o=oo(e).filter(({outcome:l})=>i===void 0||l===i),d=[y.window(r.dateTime(e.start),r.dateTime(e.end))];return js(e,this.days)&&d.push(y.late),a`<div class="stack">
      <div>
        <p>${e.summary}</p>
        <p class="secondary small">${d.join(" ")}</p>
      </div>
      ${this.renderFigures()} ${e.notes.map(l=>a`<p class="secondary">${l}</p>`)}
      ${this.renderChips()}
      <brain-timeline
        .hass=${this.hass}
        .replay=${e}
        .columns=${n}
        .marks=${o}
      ></brain-timeline>
      ${jr(e).map(({kind:l,shown:m,total:g})=>We(y.cut(l,r.number(m),r.number(g))))}
      ${po(e,r)} ${co(e,r)}
      <div>
        ${o.length?W(y.eachTime,this.renderMarks(o)):p}
        ${W(y.byDay,mo(e,n,r))}
        ${Cr(e.gaps,r)}
      </div>
    </div>`}renderFigures(){let{replay:e,formats:r}=this,i=r.number(e.count??0),n=e.conditions.reduce((d,{stopped:l})=>d+l,0),o=[[y.fired,e.upper_bound?y.atMost(i):i]];return e.conditions.length&&o.push([y.byConditions,r.number(n)]),e.dropped_count&&o.push([y.byMode,r.number(e.dropped_count)]),pt(o)}renderChips(){let{count:e,conditions:r,dropped_count:i}=this.replay,o=[["fired",y.firedColumn,e],...r.map(({index:d,stopped:l})=>[d,y.byCondition(d+1),l]),["dropped",y.byMode,i]].filter(([,,d])=>d).map(([d,l])=>({value:d,label:l}));return o.length<2?p:(o.unshift({value:void 0,label:$.all}),Je(y.show,o,this.only,d=>this.narrow(d)))}renderMarks(e){let{formats:r,offset:i}=this,n=o=>this.offset=o;return a`<ul aria-label=${y.eachTime}>
        ${e.slice(i,i+bo).map(({at:o,trigger:d,verdict:l})=>a`<li>
              <p>${l}</p>
              <p class="secondary small">
                ${r.day(r.place(o).date,"short")}, ${r.time(o,"2-digit")} ·
                ${d}
              </p>
            </li>`)}
      </ul>
      ${gt({offset:i,size:bo,total:e.length,turn:n},r)}`}narrow(e){this.only=e,this.offset=0}};xe.styles=[_,X,x`
      li {
        padding: 6px 0;
      }
      li + li {
        border-top: 1px solid var(--divider-color);
      }
      .count {
        width: 72px;
      }
    `],c([v({attribute:!1})],xe.prototype,"replay",2),c([v({attribute:!1})],xe.prototype,"days",2),c([M()],xe.prototype,"only",2),c([M()],xe.prototype,"offset",2),xe=c([u("brain-replay-result")],xe)});var vo,Ra,xo,Gr,$e,$o=h(()=>{"use strict";w();R();Q();O();F();Ce();Ae();re();B();He();no();yo();vo="/brain/replay",Ra=[1,7,14,30],xo=["location-changed","popstate"],Gr="",$e=class extends C{constructor(){super(...arguments);this.pasting=!1;this.days=14;this.replay=new q(this,async(e,r)=>{let{request:i}=this;i&&r(await e.sendMessagePromise({type:"brain/replay",...i}))});this.followAddress=()=>{let e=new URLSearchParams(location.search).get("entity_id")||void 0;location.pathname.startsWith(vo)&&e!==this.entityId&&this.ask({entityId:e,pasting:!1})}}get request(){let{days:e,entityId:r,yaml:i}=this;return this.pasting?i===void 0?void 0:{yaml:i,days:e}:r?{entity_id:r,days:e}:void 0}connectedCallback(){super.connectedCallback();for(let e of xo)window.addEventListener(e,this.followAddress);this.followAddress()}disconnectedCallback(){super.disconnectedCallback();for(let e of xo)window.removeEventListener(e,this.followAddress)}render(){let e=[{value:!1,label:y.own},{value:!0,label:y.paste}],r=Ra.map(i=>({value:i,label:y.days(i)}));return a`<div class="stack">
      <ha-card>
        <div class="body stack">
          <p class="secondary">${y.intro}</p>
          ${Je(y.source,e,this.pasting,i=>this.ask({pasting:i}))}
          ${this.pasting?this.renderPaste():this.renderPicker()}
          <div class="inline spread">
            ${Je(y.period,r,this.days,i=>this.ask({days:i}))}
            ${this.pasting?T({label:y.run,look:"filled",busy:this.isRunning,press:()=>this.ask({yaml:Gr})}):p}
          </div>
        </div>
      </ha-card>
      <p class="unseen-text" role="status">
        ${this.isRunning?y.running:this.replay.data?.summary}
      </p>
      ${this.request?a`<ha-card>${this.renderAnswer()}</ha-card>`:p}
    </div>`}get isRunning(){return this.request!==void 0&&this.replay.state.is==="loading"}renderPicker(){return a`<brain-automation-picker
      .hass=${this.hass}
      value=${this.entityId??p}
      @brain-pick=${({detail:e})=>{history.replaceState(history.state,"",`${vo}?entity_id=${e}`),this.ask({entityId:e})}}
    ></brain-automation-picker>`}renderPaste(){return a`<textarea
      dir="ltr"
      wrap="off"
      spellcheck="false"
      autocapitalize="off"
      autocomplete="off"
      aria-label=${y.yaml}
      placeholder=${y.example}
      .value=${Gr}
      @input=${e=>Gr=ae(e)}
      @keydown=${({key:e,ctrlKey:r,metaKey:i})=>{e==="Enter"&&(r||i)&&this.ask({yaml:Gr})}}
    ></textarea>`}renderAnswer(){let{state:e}=this.replay;if(e.is==="loading")return N(y.running);if(e.is==="failed"&&["refused","not_found"].includes(e.code))return a`<div class="body">${Ge(e.message)}</div>`;if(e.is!=="loaded")return pe(e,()=>this.ask({}));let{hass:r,days:i}=this,{data:n}=e;if(!n.replayable)return N(y.refused,a`<p>${n.reason}</p>`,"mdi:help-circle-outline");let o=this.pasting?void 0:this.entityId,d=o&&r.states[o]?.attributes.id;return a`<section class="body" aria-labelledby="title">
      <header class="inline spread">
        <h3 id="title">${o?st(r,o):y.pasted}</h3>
        ${d?a`<a href="/config/automation/edit/${encodeURIComponent(d)}">${y.open}</a>`:p}
      </header>
      <brain-replay-result .hass=${r} .replay=${n} .days=${i}></brain-replay-result>
    </section>`}ask(e){Object.assign(this,e),this.replay.restart()}};$e.styles=[_,X,x`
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
    `],c([M()],$e.prototype,"pasting",2),c([M()],$e.prototype,"entityId",2),c([M()],$e.prototype,"yaml",2),c([M()],$e.prototype,"days",2),$e=c([u("brain-replay-view")],$e)});var Yr,wo=h(()=>{"use strict";w();kr();fn();ee();Bn();Re();As();Nr();Wn();ye();zs();He();$o();Yr=[{path:"proposals",label:S.name,count:({proposals:s})=>s.data?.proposals.length,render:(s,{proposals:t})=>a`<brain-proposal-list
        .hass=${s}
        .board=${t.state}
        @brain-retry=${()=>t.refresh()}
      ></brain-proposal-list>`},{path:"findings",label:k.name,count:({findings:{data:s}})=>s&&s.findings.length+s.guesses.length,render:(s,{findings:t})=>a`<brain-finding-list
        .hass=${s}
        .board=${t.state}
        @brain-retry=${()=>t.refresh()}
      ></brain-finding-list>`},{path:"replay",label:y.name,render:s=>a`<brain-replay-view .hass=${s}></brain-replay-view>`},{path:"activity",label:U.name,render:s=>a`<brain-activity-view .hass=${s}></brain-activity-view>`},{path:"memory",label:G.name,render:s=>a`<brain-memory-view .hass=${s}></brain-memory-view>`},{path:"diagnostics",label:b.name,render:s=>a`<brain-diagnostics-view .hass=${s}></brain-diagnostics-view>`}]});var it,ko=h(()=>{"use strict";w();R();Ke();te();Qe();O();F();ds();re();B();gs();Cs();cn();wo();it=class extends C{constructor(){super(...arguments);this.narrow=!1;this.boards={proposals:new q(this,Oe),findings:new q(this,ut)}}get tab(){let e=this.route?.path.split("/")[1];return Yr.find(r=>r.path===e)??Yr[0]}render(){let{hass:e,tab:r,boards:i}=this,n=Yr.map(({path:d,label:l,count:m})=>({path:d,label:l,count:m?.(i)})),o=this.narrow||e.dockedSidebar==="always_hidden";return a`
      <header>
        <div class="toolbar">
          ${o&&!e.kioskMode?je("mdi:menu",Pe.menu,()=>I(this,"hass-toggle-menu")):p}
          <h1>${Pe.name}</h1>
          <a
            class="button icon"
            href="/config/integrations/integration/brain"
            aria-label=${Pe.settings}
            title=${Pe.settings}
            ><ha-icon icon="mdi:cog-outline"></ha-icon
          ></a>
        </div>
        <brain-tab-bar .links=${n} .current=${r.path}></brain-tab-bar>
      </header>
      <main tabindex="-1" aria-label=${r.label} @brain-toast=${this.focusToast}>
        <div class="stack">
          <h2 class="unseen-text">${r.label}</h2>
          ${sr(e)} ${r.render(e,i)}
        </div>
        <brain-toaster .hass=${e}></brain-toaster>
      </main>
    `}focusToast(){this.renderRoot.querySelector("brain-toaster")?.focusNewest()}};it.styles=[_,x`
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
    `],c([v({type:Boolean})],it.prototype,"narrow",2),c([v({attribute:!1})],it.prototype,"route",2),it=c([u("brain-panel")],it)});var _o,To,Aa,Ca,Kr,So=h(()=>{"use strict";w();R();os();bs();vs();re();Qe();ye();zs();_o="brain-proposals-card",To=pr({max_proposals:dr(Ft.limit),compact:ys(Ft.compact)}),Aa=9,Ca=5,Kr=class extends Ee{constructor(){super(...arguments);this.board=new q(this,Oe);this.form=To;this.topic=wr}static getConfigForm(){return To}static getStubConfig(){return{title:S.name}}rowsSize({proposals:e}){let{compact:r,max_proposals:i}=this.config;return e.slice(0,i).length*(r?Ca:Aa)}renderList(){return a`<brain-proposal-list
      embedded
      .hass=${this.hass}
      .board=${this.board.state}
      .compact=${this.config.compact??!1}
      .limit=${this.config.max_proposals}
    ></brain-proposal-list>`}};Kr=c([u(_o)],Kr);er({type:_o,name:Ft.name,description:Ft.description})});var Ma={};var Eo=h(()=>{"use strict";an();ko();So()});customElements.whenDefined("home-assistant").then(async()=>{customElements.get("brain-panel")||await Promise.resolve().then(()=>(Eo(),Ma))});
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
