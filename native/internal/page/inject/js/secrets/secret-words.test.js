import assert from 'node:assert/strict';
import test from 'node:test';
import { namesSecret } from './secret-words.js';

// Each case is a label, then the field's name, and then the words of the fields around it.
const SECRET = [
  'PIN', 'Pin', 'PIN:', 'Enter your PIN to continue', '4-digit pin', 'Confirm PIN', 'PIN code', 'UPI PIN', 'MPIN', 'Pin (4 digits)',
  'CVV', 'CVC2', 'Passcode', 'Password', 'New password', 'Password for this email', 'Email password', 'Password reset code',
  'Verification code from your email', 'Security code', 'Card number', 'Card PIN code||Billing address', 'PIN||City',
  'PIN code||Email address', 'Code|otp', 'Code|user_pin', '|pinCode', '|pin-input', 'Digit|pin1',
];
const PLAIN = [
  'Password reset email', 'Password reset email|password_reset', 'Email for password reset', 'Email|forgot-password-email', '|passwordResetEmail',
  'Password hint', 'Password recovery question', 'Minimum password length', 'Password expiry (days)', 'Search passwords', '2FA phone number',
  'Pin to top', 'PIN TO TOP', 'Pin this message', 'Pin title', 'PIN hint', 'Map pin', 'GPIO pin', 'Pinned note', 'Shipping', 'Opinion', '|pin_to_top',
  'Postal PIN code', 'ZIP / PIN code', 'PIN code|zip', 'PIN code||City State', 'Pincode||addressLine1', 'PIN|postal-code', 'Passport number', 'Promo code',
];

for (const [cases, secret] of /** @type {const} */ ([[SECRET, true], [PLAIN, false]])) {
  for (const words of cases) {
    const [label, name = '', around = ''] = words.split('|');
    test(`namesSecret: ${words}`, () => assert.equal(namesSecret([label], [name], () => around), secret));
  }
}
