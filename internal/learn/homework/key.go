package homework

import (
	"crypto/aes"
	"crypto/cipher"
	"crypto/ecdh"
	"crypto/hkdf"
	"crypto/rand"
	"crypto/sha256"
	"slices"
)

const keyBytes = 32

// Key is a teacher's private X25519 key, which opens hand-ins.
type Key [keyBytes]byte

// PublicKey is in every link. It seals a hand-in, and opens none.
type PublicKey [keyBytes]byte

// NewKey returns one at random.
func NewKey() (key Key) {
	_, _ = rand.Read(key[:]) // it never fails
	return key
}

func (k Key) private() *ecdh.PrivateKey {
	private, _ := ecdh.X25519().NewPrivateKey(k[:]) // only the length can be wrong
	return private
}

// Public returns the half that may be shown.
func (k Key) Public() PublicKey { return PublicKey(k.private().PublicKey().Bytes()) }

// agreeWith fails for the few public keys that would give everyone the same secret.
func (k Key) agreeWith(other PublicKey) ([]byte, error) {
	public, _ := ecdh.X25519().NewPublicKey(other[:]) // only the length can be wrong
	return k.private().ECDH(public)
}

// purpose keeps what was sealed as one thing from being opened as another.
type purpose string

const (
	asCard   purpose = "ficheall card 1"
	asHandIn purpose = "ficheall hand-in 1"
)

// cipherFor is used for one message only, so its nonce can be zero.
func cipherFor(why purpose, secret []byte, sender, teacher PublicKey) (aead cipher.AEAD, nonce []byte) {
	// None of these fails with sizes that are fixed.
	key, _ := hkdf.Key(sha256.New, secret, slices.Concat(sender[:], teacher[:]), string(why), keyBytes)
	block, _ := aes.NewCipher(key)
	aead, _ = cipher.NewGCM(block)
	return aead, make([]byte, aead.NonceSize())
}

// seal returns a public key that is never used again, and then the message as only the teacher can read it.
func (p PublicKey) seal(why purpose, message []byte) ([]byte, error) {
	once := NewKey()
	secret, err := once.agreeWith(p)
	if err != nil {
		return nil, ErrDamaged
	}
	sender := once.Public()
	aead, nonce := cipherFor(why, secret, sender, p)
	return aead.Seal(sender[:], nonce, message, nil), nil
}

// open reports false for what was sealed to another key, or has been changed.
func (k Key) open(why purpose, sealed []byte) ([]byte, bool) {
	if len(sealed) < keyBytes {
		return nil, false
	}
	sender := PublicKey(sealed[:keyBytes])
	secret, err := k.agreeWith(sender)
	if err != nil {
		return nil, false
	}
	aead, nonce := cipherFor(why, secret, sender, k.Public())
	message, err := aead.Open(nil, nonce, sealed[keyBytes:], nil)
	return message, err == nil
}
